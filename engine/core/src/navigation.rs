//! Pathfinding on a 2D navigation grid.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use pathfinding::prelude::{astar, bfs, bfs_reach};

/// In metres.
const CELL_SIZE: f32 = 0.15;
/// Each neighbor offset and its cost, in tenths of a cell.
const NEIGHBOR_STEPS: [(IVec2, u32); 8] = [
    (IVec2::new(1, 0), 10),
    (IVec2::new(-1, 0), 10),
    (IVec2::new(0, 1), 10),
    (IVec2::new(0, -1), 10),
    (IVec2::new(1, 1), 14),
    (IVec2::new(-1, 1), 14),
    (IVec2::new(1, -1), 14),
    (IVec2::new(-1, -1), 14),
];

/// The walkable cells of a level floor.
pub struct NavGrid {
    origin: Vec2,
    size: IVec2,
    walkable: Vec<bool>,
}

impl NavGrid {
    /// Flood fills from `start` over the cells between `min` and `max` that pass `is_walkable`.
    pub fn build(min: Vec3, max: Vec3, start: Vec3, is_walkable: impl Fn(Vec3) -> bool) -> Self {
        let size = ((max - min).xz() / CELL_SIZE).ceil().as_ivec2();
        let mut grid = Self { origin: min.xz(), size, walkable: Vec::new() };
        let neighbors = |&cell: &IVec2| {
            let cells = IVec2::AXES.into_iter().flat_map(move |step| [cell + step, cell - step]);
            cells.filter(|&next| grid.contains(next) && is_walkable(grid.cell_center(next)))
        };
        let mut walkable = vec![false; size.element_product() as usize];
        for cell in bfs_reach(grid.cell_at(start), neighbors).filter(|&cell| grid.contains(cell)) {
            walkable[grid.cell_index(cell)] = true;
        }
        grid.walkable = walkable;
        grid
    }

    fn cell_at(&self, point: Vec3) -> IVec2 {
        ((point.xz() - self.origin) / CELL_SIZE).floor().as_ivec2()
    }

    fn cell_center(&self, cell: IVec2) -> Vec3 {
        let point = self.origin + (cell.as_vec2() + 0.5) * CELL_SIZE;
        Vec3::new(point.x, 0.0, point.y)
    }

    fn contains(&self, cell: IVec2) -> bool {
        cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.size).all()
    }

    fn is_cell_walkable(&self, cell: IVec2) -> bool {
        self.contains(cell) && self.walkable[self.cell_index(cell)]
    }

    pub fn is_walkable(&self, point: Vec3) -> bool {
        self.is_cell_walkable(self.cell_at(point))
    }

    fn cell_index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// Iterates over the centers of all walkable cells.
    pub fn walkable_positions(&self) -> impl Iterator<Item = Vec3> {
        let cells = (0..self.size.y)
            .flat_map(|row| (0..self.size.x).map(move |column| IVec2::new(column, row)));
        cells.filter(|&cell| self.is_cell_walkable(cell)).map(|cell| self.cell_center(cell))
    }

    fn find_nearest_walkable_cell(&self, point: Vec3) -> Option<IVec2> {
        let neighbors = |&cell: &IVec2| {
            NEIGHBOR_STEPS
                .map(|(step, _)| cell + step)
                .into_iter()
                .filter(|&next| self.contains(next))
        };
        let start = self.cell_at(point).min(self.size - 1).max(IVec2::ZERO);
        bfs(&start, neighbors, |&cell| self.is_cell_walkable(cell))?.pop()
    }

    /// Returns `point` if it is walkable, and otherwise the center of a nearby walkable cell.
    pub fn find_nearest_walkable(&self, point: Vec3) -> Vec3 {
        let other_cell =
            self.find_nearest_walkable_cell(point).filter(|&cell| cell != self.cell_at(point));
        other_cell.map_or(point, |cell| self.cell_center(cell))
    }

    fn has_line_of_sight(&self, from: IVec2, to: IVec2) -> bool {
        let (from, to) = (self.cell_center(from), self.cell_center(to));
        let sample_count = (2.0 * from.distance(to) / CELL_SIZE) as u32;
        (1..sample_count).all(|sample_index| {
            self.is_cell_walkable(
                self.cell_at(from.lerp(to, sample_index as f32 / sample_count as f32)),
            )
        })
    }

    /// Returns the furthest directly reachable point on the A* path to `goal`, or `goal` if there
    /// is no path.
    pub fn find_next_waypoint(&self, from: Vec3, goal: Vec3) -> Vec3 {
        self.search_path(from, goal).unwrap_or(goal)
    }

    fn search_path(&self, from: Vec3, goal: Vec3) -> Option<Vec3> {
        let (start, end) =
            (self.find_nearest_walkable_cell(from)?, self.find_nearest_walkable_cell(goal)?);
        if self.has_line_of_sight(start, end) {
            return Some(goal);
        }
        let neighbors = |&cell: &IVec2| {
            let steps = NEIGHBOR_STEPS.map(|(step, cost)| (cell + step, cost)).into_iter();
            // A diagonal step may not cut the corner of a blocked cell.
            steps.filter(move |&(next, _)| {
                [next, next.with_x(cell.x), next.with_y(cell.y)]
                    .iter()
                    .all(|&passed| self.is_cell_walkable(passed))
            })
        };
        let heuristic = |&cell: &IVec2| {
            let offset = (cell - end).abs().as_uvec2();
            10 * offset.max_element() + 4 * offset.min_element()
        };
        let (path, _) = astar(&start, neighbors, heuristic, |&cell| cell == end)?;
        let visible_cells =
            path.into_iter().take_while(|&cell| self.has_line_of_sight(start, cell));
        visible_cells.last().map(|cell| self.cell_center(cell))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const START: Vec3 = Vec3::splat(-2.5);
    const ROOM_MIN: Vec3 = Vec3::splat(-3.0);
    const ROOM_MAX: Vec3 = Vec3::splat(3.0);

    #[test]
    fn path_avoids_obstacle() {
        let grid =
            NavGrid::build(ROOM_MIN, ROOM_MAX, START, |point| point.abs().max_element() > 1.0);
        let (mut position, goal) = (Vec3::X * -2.0, Vec3::X * 2.0);
        for _ in 0..130 {
            position = position.move_towards(grid.find_next_waypoint(position, goal), 0.05);
            assert!(
                position.abs().max_element() > 1.0 - CELL_SIZE,
                "path enters the obstacle at {position}"
            );
        }
        assert_eq!(position, goal);
    }

    #[test]
    fn goal_is_reached_from_every_walkable_cell() {
        let barrels =
            [Vec3::new(0.9, 0.0, 0.4), Vec3::new(-0.3, 0.0, -0.5), Vec3::new(-1.2, 0.0, 1.3)];
        let grid = NavGrid::build(ROOM_MIN, ROOM_MAX, START, |point| {
            barrels.iter().all(|barrel| barrel.distance(point) > 0.62)
        });
        let goal = Vec3::new(2.4, 0.0, 2.2);
        for start in grid.walkable_positions() {
            let step = |position: Vec3, _| {
                position.move_towards(grid.find_next_waypoint(position, goal), 0.1)
            };
            assert_eq!((0..120).fold(start, step), goal, "from {start}");
        }
    }

    #[test]
    fn unreachable_cells_are_not_walkable() {
        let grid = NavGrid::build(ROOM_MIN, ROOM_MAX, START, |point| point.x.abs() > 0.3);
        assert!(grid.find_nearest_walkable(Vec3::X * 0.4).x < -0.3);
    }
}
