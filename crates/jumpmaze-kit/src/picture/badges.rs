//! The numbers of a route's moves, each where it hides no other and nothing that a cell says.

use std::collections::HashMap;

use super::colours::{ROUTE, TIE, WHITE};
use super::geometry::{CELL, Point};
use super::scene::{Pen, Scene};

const RADIUS: f32 = 9.0;
const RIM: f32 = 1.2;
/// Where along its arrow a badge looks best: a little before the middle, away from the head.
const BEST_SHARE: f32 = 0.45;
/// A badge that finds no room on its arrow moves away in steps of this length, and so far at most.
const STEP_ASIDE: f32 = 7.0;
const MAX_STEPS_ASIDE: u8 = 14;
/// Further from its arrow than this, a badge is tied to it by a line.
const NEAR: f32 = 15.0;

#[derive(Clone, Copy)]
struct Disc {
    middle: Point,
    radius: f32,
}

struct Badge {
    spot: Point,
    /// The point of its arrow that it belongs to.
    anchor: Point,
}

pub struct Badges {
    width: f32,
    height: f32,
    /// What must stay in view, by the square of the picture that its middle is in.
    taken: HashMap<[i32; 2], Vec<Disc>>,
    placed: Vec<Badge>,
}

fn square_under(spot: Point) -> [i32; 2] {
    [spot.x, spot.y].map(|along| (along / CELL).floor() as i32)
}

impl Badges {
    pub fn on(scene: &Scene) -> Self {
        Self {
            width: scene.width,
            height: scene.height,
            taken: HashMap::new(),
            placed: Vec::new(),
        }
    }

    /// The disc is smaller than a cell.
    pub fn keep_clear(&mut self, middle: Point, radius: f32) {
        let discs = self.taken.entry(square_under(middle)).or_default();
        discs.push(Disc { middle, radius });
    }

    fn is_free(&self, spot: Point) -> bool {
        let reach = RADIUS + RIM;
        let [across, down] = square_under(spot);
        let squares = (-1..=1).flat_map(|x| (-1..=1).map(move |y| [across + x, down + y]));
        let mut discs = squares
            .filter_map(|square| self.taken.get(&square))
            .flatten();
        (reach..self.width - reach).contains(&spot.x)
            && (reach..self.height - reach).contains(&spot.y)
            && discs.all(|disc| spot.distance(disc.middle) >= disc.radius + reach)
    }

    /// Adds the next move's. `along` gives the point that is a share of the way along its arrow.
    /// A short arrow would vanish under its own number, which goes beside it.
    pub fn add(&mut self, along: impl Fn(f32) -> Point, is_short: bool) {
        let mut shares: Vec<f32> = (3..=16u8).map(|parts| f32::from(parts) / 20.0).collect();
        shares.sort_by(|one, other| {
            (one - BEST_SHARE)
                .abs()
                .total_cmp(&(other - BEST_SHARE).abs())
        });
        let anchors: Vec<Point> = shares.into_iter().map(&along).collect();
        let first_step = if is_short { 2 } else { 0 };
        let mut candidates = (first_step..=MAX_STEPS_ASIDE).flat_map(|steps| {
            let around = move |&anchor| around(anchor, f32::from(steps) * STEP_ASIDE);
            anchors.iter().flat_map(around)
        });
        let clears_arrow = |badge: &Badge| {
            !is_short
                || anchors
                    .iter()
                    .all(|&on| on.distance(badge.spot) > RADIUS + 2.0)
        };
        let free = candidates.find(|badge| clears_arrow(badge) && self.is_free(badge.spot));
        let badge = free.unwrap_or(Badge {
            spot: anchors[0],
            anchor: anchors[0],
        });
        self.keep_clear(badge.spot, RADIUS + RIM);
        self.placed.push(badge);
    }

    /// Numbers the moves from 1.
    pub fn draw(&self, scene: &mut Scene) {
        for badge in &self.placed {
            if badge.spot.distance(badge.anchor) > NEAR {
                scene.polyline([badge.anchor, badge.spot], Pen::solid(0.9), TIE);
            }
        }
        for (index, &Badge { spot, .. }) in self.placed.iter().enumerate() {
            let number = (index + 1).to_string();
            let size = (26.0 / number.len() as f32).min(11.5);
            scene.circle(spot, RADIUS + RIM, Pen::Fill, WHITE);
            scene.circle(spot, RADIUS, Pen::Fill, ROUTE);
            scene.centred(number, spot, size, WHITE);
        }
    }
}

fn around(anchor: Point, distance: f32) -> impl Iterator<Item = Badge> {
    // A table, since `sin` may differ in its last bit from one system to another.
    const SINES: [f32; 12] = [
        0.0, 0.5, 0.866, 1.0, 0.866, 0.5, 0.0, -0.5, -0.866, -1.0, -0.866, -0.5,
    ];
    (0..SINES.len()).map(move |turn| {
        let cosine = SINES[(turn + SINES.len() / 4) % SINES.len()];
        Badge {
            spot: anchor.moved(distance * SINES[turn], -distance * cosine),
            anchor,
        }
    })
}
