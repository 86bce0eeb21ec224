//! A route as numbered arrows that stay apart where jumps share a line or revisit a cell.

use std::collections::HashMap;

use jumpmaze::{Heading, Maze, Move, Position, Route};
use tiny_skia::PathBuilder;

use super::cell::clearance;
use super::colours::{Colour, ROUTE, WHITE};
use super::geometry::{CELL, MARGIN, Point, centre, point};
use super::scene::{Pen, Scene};

const BADGE_RADIUS: f32 = 9.0;
/// Where along its arrow a badge looks best: a little before the middle, away from the head.
const BADGE_SHARE: f32 = 0.45;
/// A badge this far from a cell's number has all the room that it needs.
const ENOUGH_ROOM: f32 = 26.0;
const MOST_LANES: usize = 4;
const DASHED: f32 = 6.0;
const DOTTED: f32 = 2.5;

/// A straight part of a move: its first stretch, or the flight from a spring.
#[derive(Clone, Copy)]
struct Leg {
    from: Position,
    to: Position,
    heading: Heading,
    length: u32,
    is_flight: bool,
}

impl Leg {
    fn all_of(made: &Move) -> Vec<Self> {
        let mut legs = vec![Self {
            from: made.from,
            to: made.flights.first().map_or(made.to, |flight| flight.from),
            heading: made.heading,
            length: made.length,
            is_flight: false,
        }];
        for flight in made.flights.iter().filter(|flight| flight.length > 0) {
            legs.push(Self {
                from: flight.from,
                to: flight.to,
                heading: made.heading,
                length: flight.length,
                is_flight: true,
            });
        }
        legs
    }

    /// Whether it ends on a neighbouring cell.
    fn is_short(self) -> bool {
        centre(self.from).distance(centre(self.to)) < 1.5 * CELL
    }

    /// Where so many steps lead if the edge does not wrap; `None` above or left of the grid.
    fn after(self, steps: u32) -> Option<Position> {
        let (down, right) = self.heading.step();
        let row = self.from.row as i64 + down as i64 * i64::from(steps);
        let col = self.from.col as i64 + right as i64 * i64::from(steps);
        Some(Position::new(row.try_into().ok()?, col.try_into().ok()?))
    }

    fn wraps(self) -> bool {
        self.after(self.length) != Some(self.to)
    }
}

/// A cubic Bézier curve.
struct Curve {
    tail: Point,
    handles: [Point; 2],
    tip: Point,
}

impl Curve {
    /// Bends to its left, so that there and back never coincide, and further in each lane.
    fn new(maze: &Maze, leg: Leg, lane: usize) -> Self {
        let start = centre(leg.from);
        let end = centre(leg.to);
        let handles = if leg.from == leg.to {
            [start.moved(-30.0, -45.0), start.moved(30.0, -45.0)]
        } else {
            let length = start.distance(end);
            let first_bend = if leg.is_short() { 7.0 } else { 27.0 };
            let bend = first_bend + 13.0 * lane as f32;
            let right = (end.y - start.y) / length * bend;
            let down = (start.x - end.x) / length * bend;
            let inset = (length * 0.4).min(0.7 * CELL);
            [
                start.towards(end, inset).moved(right, down),
                end.towards(start, inset).moved(right, down),
            ]
        };
        Self {
            tail: start.towards(handles[0], clearance(maze, leg.from)),
            handles,
            tip: end.towards(handles[1], clearance(maze, leg.to) + 2.0),
        }
    }

    /// By de Casteljau's construction.
    fn at(&self, share: f32) -> Point {
        let early = self.tail.part_way(self.handles[0], share);
        let middle = self.handles[0].part_way(self.handles[1], share);
        let late = self.handles[1].part_way(self.tip, share);
        let before = early.part_way(middle, share);
        let after = middle.part_way(late, share);
        before.part_way(after, share)
    }

    fn stroke(&self, scene: &mut Scene, pen: Pen, colour: Colour) {
        let [first, second] = self.handles;
        // The line ends inside the arrowhead, so as not to blunt it.
        let end = self.tip.towards(second, 7.0);
        let mut path = PathBuilder::new();
        path.move_to(self.tail.x, self.tail.y);
        path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        scene.shape(path, pen, colour);
    }
}

/// For each step from a cell in a heading, the lanes that are taken along it.
#[derive(Default)]
struct Lanes(HashMap<(Position, Heading), [bool; MOST_LANES]>);

impl Lanes {
    /// The lowest lane that is free all along a leg that does not wrap, or else the last.
    fn claim(&mut self, leg: Leg) -> usize {
        let cells: Vec<Position> = (0..leg.length)
            .filter_map(|steps| leg.after(steps))
            .collect();
        let is_taken = |lane: usize, at: Position| {
            let taken = self.0.get(&(at, leg.heading));
            taken.is_some_and(|taken| taken[lane])
        };
        let lane = (0..MOST_LANES)
            .find(|&lane| !cells.iter().any(|&at| is_taken(lane, at)))
            .unwrap_or(MOST_LANES - 1);
        for at in cells {
            self.0.entry((at, leg.heading)).or_default()[lane] = true;
        }
        lane
    }
}

/// A cell of the board, or of the margin around it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Square {
    row: i32,
    col: i32,
}

impl Square {
    fn under(spot: Point) -> Self {
        Self {
            row: ((spot.y - MARGIN) / CELL).floor() as i32,
            col: ((spot.x - MARGIN) / CELL).floor() as i32,
        }
    }

    fn centre(self) -> Point {
        let middle = |index: i32| MARGIN + (index as f32 + 0.5) * CELL;
        point(middle(self.col), middle(self.row))
    }
}

/// The spots that badges have taken, by the square that they lie in.
#[derive(Default)]
struct Spots(HashMap<Square, Vec<Point>>);

impl Spots {
    /// The distance to the nearest number or badge.
    fn room_at(&self, spot: Point) -> f32 {
        let square = Square::under(spot);
        let mut room = spot.distance(square.centre()).min(ENOUGH_ROOM);
        for row in square.row - 1..=square.row + 1 {
            for col in square.col - 1..=square.col + 1 {
                for &other in self.0.get(&Square { row, col }).into_iter().flatten() {
                    room = room.min(spot.distance(other));
                }
            }
        }
        room
    }

    /// The point of a curve, near its middle, with the most room.
    fn claim(&mut self, curve: &Curve) -> Point {
        let merit = |share: f32| self.room_at(curve.at(share)) - 4.0 * (share - BADGE_SHARE).abs();
        let shares = (3..=15u8).map(|twentieths| f32::from(twentieths) / 20.0);
        let best = shares.max_by(|&one, &other| merit(one).total_cmp(&merit(other)));
        let spot = curve.at(best.unwrap_or(BADGE_SHARE));
        self.0.entry(Square::under(spot)).or_default().push(spot);
        spot
    }
}

/// Draws the arrows, outlined if the floor is coloured, and returns where each move's number goes.
/// A spring's flight is dashed, and a leg that wraps round the edge is dotted.
pub fn draw(scene: &mut Scene, maze: &Maze, route: &Route, outlined: bool) -> Vec<Point> {
    let mut lanes = Lanes::default();
    let mut spots = Spots::default();
    let mut badges = Vec::new();
    for leg in route.moves().iter().flat_map(Leg::all_of) {
        let lane = if leg.wraps() { 1 } else { lanes.claim(leg) };
        let dash = if leg.wraps() {
            Some(DOTTED)
        } else if leg.is_flight {
            Some(DASHED)
        } else {
            None
        };
        let curve = Curve::new(maze, leg, lane);
        if outlined {
            curve.stroke(scene, Pen::solid(5.0), WHITE);
        }
        curve.stroke(scene, Pen::Line { width: 2.4, dash }, ROUTE);
        scene.arrowhead(curve.handles[1], curve.tip, ROUTE);
        if leg.is_flight {
            continue;
        }
        let mut badge = spots.claim(&curve);
        if leg.is_short() {
            // So short an arrow would vanish under its own number, which goes beside it.
            let on_the_line = centre(leg.from).part_way(centre(leg.to), BADGE_SHARE);
            badge = on_the_line.towards(curve.at(BADGE_SHARE), 16.0);
        }
        badges.push(badge);
    }
    badges
}

/// Numbers the moves from 1.
pub fn draw_badges(scene: &mut Scene, badges: &[Point]) {
    for (index, &spot) in badges.iter().enumerate() {
        let number = (index + 1).to_string();
        let size = (26.0 / number.len() as f32).min(11.5);
        scene.circle(spot, BADGE_RADIUS + 1.2, Pen::Fill, WHITE);
        scene.circle(spot, BADGE_RADIUS, Pen::Fill, ROUTE);
        scene.centred(number, spot, size, WHITE);
    }
}
