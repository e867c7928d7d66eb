//! Dense storage of one value per hex around the flag.

use std::ops::{Index, IndexMut};

use super::Hex;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Grid<T> {
    pub(super) radius: u32,
    /// The hexagon's bounding rhombus, in column-major order.
    pub(super) cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub(super) fn filled(radius: u32, value: T) -> Self {
        Self { radius, cells: vec![value; (2 * radius as usize + 1).pow(2)] }
    }
}

impl<T> Grid<T> {
    pub(super) fn radius(&self) -> u32 {
        self.radius
    }

    pub(super) fn contains(&self, hex: Hex) -> bool {
        let is_in_range = |coordinate: i32| coordinate.unsigned_abs() <= self.radius;
        is_in_range(hex.q) && is_in_range(hex.r) && is_in_range(hex.q + hex.r)
    }

    pub(super) fn get(&self, hex: Hex) -> Option<&T> {
        self.contains(hex).then(|| &self[hex])
    }

    fn cell_index(&self, hex: Hex) -> usize {
        let radius = self.radius.cast_signed();
        ((hex.q + radius) * (2 * radius + 1) + hex.r + radius) as usize
    }
}

impl<T> Index<Hex> for Grid<T> {
    type Output = T;

    fn index(&self, hex: Hex) -> &T {
        &self.cells[self.cell_index(hex)]
    }
}

impl<T> IndexMut<Hex> for Grid<T> {
    fn index_mut(&mut self, hex: Hex) -> &mut T {
        let cell = self.cell_index(hex);
        &mut self.cells[cell]
    }
}
