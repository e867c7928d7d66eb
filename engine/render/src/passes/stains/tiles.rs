//! Maps world space to atlas tiles. Mirrors `common/stain_atlas.wgsl`.
//!
//! Space is divided into cubic cells with six facings each. A facing gets a tile when it is first
//! stained, so a table and the floor beneath it never share texels.

use glam::{IVec3, Vec3};

/// In metres.
pub(super) const CELL_SIZE: f32 = 0.4;
/// Tiles per side of the largest atlas, which covers about 500 m².
pub(super) const TILES_PER_ROW: u32 = 56;
const FACING_COUNT: usize = 6;
/// A larger environment is stained only around its center.
const MAX_CELLS_PER_AXIS: i32 = 112;

/// Cells are centered on multiples of `CELL_SIZE`, so that a floor at y = 0 lies in one layer.
fn cell_at(point: Vec3) -> IVec3 {
    (point / CELL_SIZE + 0.5).floor().as_ivec3()
}

/// Returns the facings that `normal` may map to. A facing is `2 * axis`, plus 1 for the negative
/// direction.
pub(super) fn get_facings(normal: Vec3) -> impl Iterator<Item = u32> {
    /// Surfaces sample the axis nearest to their normal, whose cosine is at least 0.577.
    const MIN_AXIS_COSINE: f32 = 0.5;

    let axes = (0..3).filter(move |&axis| normal[axis].abs() > MIN_AXIS_COSINE);
    axes.map(move |axis| 2 * axis as u32 + u32::from(normal[axis] < 0.0))
}

pub(super) struct TileAllocator {
    pub first_cell: IVec3,
    pub cell_counts: IVec3,
    /// For each facing of each cell, its tile index plus one, or 0.
    pub tile_table: Vec<u32>,
    pub allocated_count: u32,
}

impl TileAllocator {
    pub(super) fn from_bounds(min: Vec3, max: Vec3) -> Self {
        let (center, half_extents) = (min.midpoint(max), (max - min) / 2.0 + CELL_SIZE);
        let half_cell_counts = (half_extents / CELL_SIZE)
            .ceil()
            .as_ivec3()
            .clamp(IVec3::ONE, IVec3::splat(MAX_CELLS_PER_AXIS / 2));
        let cell_counts = 2 * half_cell_counts + 1;
        let tile_table = vec![0; FACING_COUNT * cell_counts.element_product() as usize];
        Self {
            first_cell: cell_at(center).saturating_sub(half_cell_counts),
            cell_counts,
            tile_table,
            allocated_count: 0,
        }
    }

    /// Iterates over the grid cells that overlap the box from `min` to `max`.
    pub(super) fn cells_within(&self, min: Vec3, max: Vec3) -> impl Iterator<Item = IVec3> + use<> {
        let min = cell_at(min).max(self.first_cell);
        let max = cell_at(max).min(self.first_cell.saturating_add(self.cell_counts - 1));
        (min.z..=max.z).flat_map(move |z| {
            (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| IVec3::new(x, y, z)))
        })
    }

    /// Returns the offset of the facings of `cell` in `tile_table`.
    fn table_offset(&self, cell: IVec3) -> usize {
        let IVec3 { x, y, z } = cell - self.first_cell;
        ((z * self.cell_counts.y + y) * self.cell_counts.x + x) as usize * FACING_COUNT
    }

    pub(super) fn has_tiles_within(&self, min: Vec3, max: Vec3) -> bool {
        let has_tiles =
            |cell| self.tile_table[self.table_offset(cell)..][..FACING_COUNT] != [0; FACING_COUNT];
        self.cells_within(min, max).any(has_tiles)
    }

    /// Returns the number of tile rows to allocate. It doubles, because each new atlas needs a full
    /// repaint.
    pub(super) fn compute_row_count(&self) -> u32 {
        let min_row_count = TILES_PER_ROW / 8;
        min_row_count
            * self.allocated_count.div_ceil(min_row_count * TILES_PER_ROW).next_power_of_two()
    }

    /// Returns `None` if the atlas is full.
    pub(super) fn get_or_allocate_tile(&mut self, cell: IVec3, facing: u32) -> Option<u32> {
        let offset = self.table_offset(cell) + facing as usize;
        let entry = &mut self.tile_table[offset];
        if *entry == 0 && self.allocated_count < TILES_PER_ROW * TILES_PER_ROW {
            self.allocated_count += 1;
            *entry = self.allocated_count;
        }
        entry.checked_sub(1)
    }
}
