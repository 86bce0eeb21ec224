//! A board with the arrivals of a search on it.

use std::collections::HashSet;

use jumpmaze::graph::{Direction, Step, Trace};
use jumpmaze::{Position, State};

use super::super::arrows::draw_hop;
use super::super::board;
use super::super::colours::{Colour, DONE, INK, KEPT, ROUTE, THROWN_AWAY, WAITING, WHITE};
use super::super::geometry::{CELL, Point, centre, corner};
use super::super::scene::{Pen, Scene};

/// How far from a cell's middle its arrivals stand, across or down.
const RIM: f32 = 19.5;

/// How much of a search a frame shows.
#[derive(Clone, Copy)]
pub struct Moment<'t> {
    pub steps_done: usize,
    /// The last of those, if it is taken in this frame.
    pub step: Option<&'t Step>,
    pub shows_route: bool,
    /// The arrival over which two searches part in this frame.
    pub blamed: Option<State>,
}

/// On the side of its cell by which it came in.
fn spot(state: State) -> Point {
    let (down, right) = state.direction().map_or((0, 0), Direction::offset);
    centre(state.position()).moved(-RIM * right as f32, -RIM * down as f32)
}

pub fn arrival(scene: &mut Scene, middle: Point, direction: Direction, colour: Colour) {
    let (down, right) = direction.offset();
    let tip = middle.towards(middle.moved(right as f32, down as f32), 7.0);
    let back = middle.part_way(tip, -0.8);
    let notch = middle.part_way(tip, -0.3);
    let across = (tip.y - middle.y) * 0.8;
    let along = (middle.x - tip.x) * 0.8;
    let corners = [
        tip,
        back.moved(across, along),
        notch,
        back.moved(-across, -along),
        tip,
    ];
    scene.polyline(corners, Pen::Fill, colour);
    if colour == WAITING {
        scene.polyline(corners, Pen::solid(0.8), INK);
    }
}

pub fn cross(scene: &mut Scene, middle: Point, arm: f32) {
    for (pen, colour) in [
        (Pen::solid(arm), WHITE),
        (Pen::solid(arm / 2.2), THROWN_AWAY),
    ] {
        scene.polyline(
            [middle.moved(-arm, -arm), middle.moved(arm, arm)],
            pen,
            colour,
        );
        scene.polyline(
            [middle.moved(-arm, arm), middle.moved(arm, -arm)],
            pen,
            colour,
        );
    }
}

pub fn board_at(trace: &Trace, moment: Moment) -> Scene {
    let mut scene = board::plain(&trace.maze, None, None);
    if let Some(step) = moment.step {
        draw_tries(&mut scene, trace, step);
    }
    if moment.shows_route {
        let at = |place: usize| trace.arrivals[place].state.position();
        for pair in trace.route().windows(2) {
            draw_hop(&mut scene, &trace.maze, at(pair[0]), at(pair[1]));
        }
    }
    let done = &trace.steps[..moment.steps_done];
    let waiting = trace.queue_after(moment.steps_done);
    let mut occupied = HashSet::new();
    let mut draw = |scene: &mut Scene, place: usize, colour| {
        let state = trace.arrivals[place].state;
        occupied.insert(state);
        if let Some(direction) = state.direction() {
            arrival(scene, spot(state), direction, colour);
        }
    };
    for step in done {
        draw(&mut scene, step.taken, DONE);
    }
    for &place in &waiting {
        draw(&mut scene, place, WAITING);
    }
    if let Some(step) = moment.step {
        draw(&mut scene, step.taken, ROUTE);
    }
    for state in done.iter().flat_map(Step::thrown_away) {
        if occupied.insert(state) {
            cross(&mut scene, spot(state), 2.8);
        }
    }
    for state in moment.step.into_iter().flat_map(Step::thrown_away) {
        cross(&mut scene, spot(state), 5.5);
    }
    if let Some(state) = moment.blamed {
        scene.circle(spot(state), 11.0, Pen::solid(2.0), INK);
    }
    scene
}

fn draw_tries(scene: &mut Scene, trace: &Trace, step: &Step) {
    let from: Position = trace.arrivals[step.taken].state.position();
    scene.rectangle(corner(from), CELL, CELL, Pen::solid(3.0), ROUTE);
    let mut line = |to: State, pen, colour| {
        let tail = centre(from).towards(spot(to), 13.0);
        scene.polyline([tail, spot(to)], pen, colour);
    };
    for place in step.kept() {
        line(trace.arrivals[place].state, Pen::solid(1.6), KEPT);
    }
    let dash = Some(4.0);
    for state in step.thrown_away() {
        line(state, Pen::Line { width: 1.4, dash }, THROWN_AWAY);
    }
}
