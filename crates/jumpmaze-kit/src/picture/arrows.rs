//! A route as numbered arrows that stay apart where jumps share a line or revisit a cell.

use std::collections::HashMap;

use jumpmaze::{Cell, Heading, Maze, Movement, Position, Route};

use super::board::{CELL, MARGIN, centre};
use super::scene::{Colour, Pen, Point, Scene, WHITE};

/// Vermilion, which stands out from the blue springs and the heat map for every kind of sight.
pub const ROUTE: Colour = Colour([204, 68, 0]);
const BADGE_RADIUS: f32 = 9.0;
const MOST_LANES: usize = 4;

fn between(a: Point, b: Point, share: f32) -> Point {
    (a.0 + (b.0 - a.0) * share, a.1 + (b.1 - a.1) * share)
}

fn distance(a: Point, b: Point) -> f32 {
    ((a.0 - b.0).powi(2) + (a.1 - b.1).powi(2)).sqrt()
}

fn towards(from: Point, to: Point, length: f32) -> Point {
    between(from, to, length / distance(from, to).max(0.01))
}

/// An arrowhead on `tip`, pointing away from `from`.
pub fn head(scene: &mut Scene, from: Point, tip: Point, colour: Colour) {
    let base = towards(tip, from, 10.0);
    let across = ((tip.1 - base.1) * 0.45, (base.0 - tip.0) * 0.45);
    scene.polyline(
        [
            tip,
            (base.0 + across.0, base.1 + across.1),
            (base.0 - across.0, base.1 - across.1),
        ],
        Pen::Fill,
        colour,
    );
}

/// How far from a cell's middle an arrow begins and ends, to leave what it holds clear.
fn clearance(maze: &Maze, at: Position) -> f32 {
    let is_blank =
        maze.rules().movement != Movement::Number && at != maze.start() && !maze.finishes_at(at);
    match maze.grid().cell(at) {
        Cell::Spring(_) => 16.0,
        _ if is_blank => 3.0,
        _ => 12.0,
    }
}

/// A cubic curve: its start, two handles and its tip.
struct Curve([Point; 4]);

impl Curve {
    /// Bends to its left, so that there and back never coincide, and further in each lane.
    fn new(maze: &Maze, from: Position, to: Position, lane: usize) -> Self {
        let (start, end) = (centre(from), centre(to));
        let length = distance(start, end);
        let handles = if from == to {
            [
                (start.0 - 30.0, start.1 - 45.0),
                (start.0 + 30.0, start.1 - 45.0),
            ]
        } else {
            let bend = if length < 1.5 * CELL { 7.0 } else { 27.0 } + 13.0 * lane as f32;
            let left = (
                (end.1 - start.1) / length * bend,
                (start.0 - end.0) / length * bend,
            );
            let inset = (length * 0.4).min(0.7 * CELL);
            [towards(start, end, inset), towards(end, start, inset)]
                .map(|(x, y)| (x + left.0, y + left.1))
        };
        Self([
            towards(start, handles[0], clearance(maze, from)),
            handles[0],
            handles[1],
            towards(end, handles[1], clearance(maze, to) + 2.0),
        ])
    }

    fn at(&self, share: f32) -> Point {
        let [a, b, c, d] = self.0;
        let middle = between(b, c, share);
        between(
            between(between(a, b, share), middle, share),
            between(middle, between(c, d, share), share),
            share,
        )
    }

    fn stroke(&self, scene: &mut Scene, pen: Pen, colour: Colour) {
        let [a, b, c, tip] = self.0;
        let end = towards(tip, c, 7.0);
        let trace = |path: &mut tiny_skia::PathBuilder| {
            path.move_to(a.0, a.1);
            path.cubic_to(b.0, b.1, c.0, c.1, end.0, end.1);
        };
        scene.shape(trace, pen, colour);
    }
}

#[derive(Default)]
struct Crowding {
    /// For each step between neighbouring cells, in a heading, the lanes that pass along it.
    lanes: HashMap<(Position, Heading), [bool; MOST_LANES]>,
    /// The badges, by the cell that they lie in.
    badges: HashMap<(i32, i32), Vec<Point>>,
}

impl Crowding {
    /// The lowest lane that is free all along a leg; `None` if the leg wraps round the edge.
    fn claim_lane(
        &mut self,
        from: Position,
        heading: Heading,
        length: u32,
        to: Position,
    ) -> Option<usize> {
        let (down, right) = heading.step();
        let after = |steps: u32| {
            let along = |start: usize, step: isize| {
                usize::try_from(start as i64 + step as i64 * i64::from(steps)).ok()
            };
            Some(Position::new(
                along(from.row, down)?,
                along(from.col, right)?,
            ))
        };
        after(length).filter(|&end| end == to)?;
        let steps = || (0..length).filter_map(after).map(|at| (at, heading));
        let is_free = |&lane: &usize| {
            steps().all(|step| self.lanes.get(&step).is_none_or(|taken| !taken[lane]))
        };
        let lane = (0..MOST_LANES).find(is_free).unwrap_or(MOST_LANES - 1);
        steps().for_each(|step| self.lanes.entry(step).or_default()[lane] = true);
        Some(lane)
    }

    /// The point of a curve, near its middle, with the most room from numbers and other badges.
    fn claim_badge(&mut self, curve: &Curve) -> Point {
        let cell_of = |(x, y): Point| {
            (
                ((x - MARGIN) / CELL).floor() as i32,
                ((y - MARGIN) / CELL).floor() as i32,
            )
        };
        let room = |share: f32| {
            let point = curve.at(share);
            let (col, row) = cell_of(point);
            let number = (
                MARGIN + (col as f32 + 0.5) * CELL,
                MARGIN + (row as f32 + 0.5) * CELL,
            );
            let nearby =
                (-1..=1).flat_map(|right| (-1..=1).map(move |down| (col + right, row + down)));
            let others = nearby.filter_map(|cell| self.badges.get(&cell)).flatten();
            others
                .map(|&other| distance(point, other))
                .fold(distance(point, number).min(26.0), f32::min)
                - 4.0 * (share - 0.45).abs()
        };
        let best = (3..=15u8)
            .map(|twentieths| f32::from(twentieths) / 20.0)
            .max_by(|a, b| room(*a).total_cmp(&room(*b)));
        let point = curve.at(best.unwrap_or(0.5));
        self.badges.entry(cell_of(point)).or_default().push(point);
        point
    }
}

/// Draws the arrows, outlined if the floor is coloured, and returns their numbers as a scene.
/// A spring's flight is dashed, and a leg that wraps round the edge is dotted.
pub fn draw(scene: &mut Scene, maze: &Maze, route: &Route, outlined: bool) -> Scene {
    let (mut crowding, mut badges) = (Crowding::default(), Scene::default());
    for (number, made) in (1..).zip(route.moves()) {
        let first = (
            made.from,
            made.length,
            made.flights.first().map_or(made.to, |flight| flight.from),
        );
        let flights = made
            .flights
            .iter()
            .filter(|flight| flight.length > 0)
            .map(|flight| (flight.from, flight.length, flight.to));
        for (leg, (from, length, to)) in std::iter::once(first).chain(flights).enumerate() {
            let lane = crowding.claim_lane(from, made.heading, length, to);
            let curve = Curve::new(maze, from, to, lane.unwrap_or(1));
            let dash = if lane.is_none() {
                Some(2.5)
            } else {
                (leg > 0).then_some(6.0)
            };
            if outlined {
                curve.stroke(scene, Pen::solid(5.0), WHITE);
            }
            curve.stroke(scene, Pen::Line { width: 2.4, dash }, ROUTE);
            head(scene, curve.0[2], curve.0[3], ROUTE);
            if leg == 0 {
                let mut point = crowding.claim_badge(&curve);
                if distance(centre(from), centre(to)) < 1.5 * CELL {
                    // So short an arrow would vanish under its own number, which goes beside it.
                    point = towards(
                        between(centre(from), centre(to), 0.45),
                        curve.at(0.45),
                        16.0,
                    );
                }
                badges.circle(point, BADGE_RADIUS + 1.2, Pen::Fill, WHITE);
                badges.circle(point, BADGE_RADIUS, Pen::Fill, ROUTE);
                let digits = format!("{number}").len() as f32;
                badges.centred(number, point, (26.0 / digits).min(11.5), WHITE);
            }
        }
    }
    badges
}
