//! What each sign among the cells means.

use crate::cell::Cell;

/// The signs of a layout. Where its block holds numbers too, a word is a sign if it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend {
    signs: Vec<Sign>,
    /// What a grid holds for each sign.
    cells: Vec<Cell>,
    numbers_cost: bool,
    has_costs: bool,
    is_plain: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    /// Visible ASCII: one character, unless the cells are written with spaces.
    pub text: String,
    pub terrain: Terrain,
}

/// What a cell does to a move that ends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub role: Role,
    /// In place of the move's own.
    pub cost: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Floor,
    Wall,
    /// The only one.
    Start,
    Goal,
    /// One of any number of starts.
    Starts,
    /// Takes so much from the count.
    Spends(u16),
    /// Makes the count full again.
    Refills,
    /// One of a pair: a move that ends here goes on to the other, at this further cost.
    ForcedTeleport(u32),
    /// From here, a move of this cost may go to any cell with the same sign.
    Teleport(u32),
}

impl Role {
    pub fn is_teleport(self) -> bool {
        matches!(self, Self::ForcedTeleport(_) | Self::Teleport(_))
    }
}

impl Sign {
    pub fn new(text: impl ToString, role: Role) -> Self {
        Self {
            text: text.to_string(),
            terrain: Terrain { role, cost: None },
        }
    }
}

pub(crate) static NO_SIGNS: Legend = Legend {
    signs: Vec::new(),
    cells: Vec::new(),
    numbers_cost: false,
    has_costs: false,
    is_plain: true,
};

impl Legend {
    pub const MAX_SIGNS: usize = 200;

    /// The first floor, the first wall and the two ends get the cells that any maze has. But among
    /// numbers a floor cannot be told from 0 that way.
    pub(crate) fn new(signs: Vec<Sign>, is_among_numbers: bool, numbers_cost: bool) -> Self {
        let cell = |(place, sign): (usize, &Sign)| {
            let role = sign.terrain.role;
            let is_first = signs[..place].iter().all(|it| it.terrain.role != role);
            match role {
                Role::Start | Role::Goal => Cell::Number(0),
                Role::Floor if is_first && !is_among_numbers => Cell::Number(0),
                Role::Wall if is_first => Cell::Wall,
                Role::Wall => Cell::WallSign(place as u8),
                _ => Cell::Sign(place as u8),
            }
        };
        let cells: Vec<Cell> = signs.iter().enumerate().map(cell).collect();
        let has_costs = numbers_cost || signs.iter().any(|sign| sign.terrain.cost.is_some());
        let is_plain = !has_costs && cells.iter().all(|cell| cell.sign().is_none());
        Self {
            signs,
            cells,
            numbers_cost,
            has_costs,
            is_plain,
        }
    }

    /// Whether a cell's number is the cost of a move that ends on it.
    #[inline]
    pub fn numbers_cost(&self) -> bool {
        self.numbers_cost
    }

    #[inline]
    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// Each sign, with what a grid holds for it.
    pub fn entries(&self) -> impl Iterator<Item = (&Sign, Cell)> {
        self.signs.iter().zip(self.cells.iter().copied())
    }

    /// The first sign that has this role.
    #[inline]
    pub fn of(&self, role: Role) -> Option<&Sign> {
        self.signs.iter().find(|sign| sign.terrain.role == role)
    }

    #[inline]
    pub fn has(&self, role: Role) -> bool {
        self.of(role).is_some()
    }

    /// Whether the role of any sign is of a kind.
    pub fn has_any(&self, is_wanted: impl Fn(Role) -> bool) -> bool {
        self.signs.iter().any(|sign| is_wanted(sign.terrain.role))
    }

    /// Whether some cell has a cost of its own.
    #[inline]
    pub fn has_costs(&self) -> bool {
        self.has_costs
    }

    /// Whether it has no more than floor, one kind of wall and the two ends, with no costs.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The sign of a cell that is neither end. `None` for a number that is written as one.
    pub fn sign_of(&self, cell: Cell) -> Option<&Sign> {
        let is_an_end = |sign: &Sign| matches!(sign.terrain.role, Role::Start | Role::Goal);
        match cell.sign() {
            Some(place) => self.signs.get(place),
            None => self
                .entries()
                .find(|&(sign, its)| its == cell && !is_an_end(sign))
                .map(|(sign, _)| sign),
        }
    }

    #[inline]
    pub(crate) fn place_of(&self, word: impl AsRef<[u8]>) -> Option<usize> {
        self.signs
            .iter()
            .position(|sign| sign.text.as_bytes() == word.as_ref())
    }

    #[inline]
    pub(crate) fn cell(&self, place: usize) -> Cell {
        self.cells[place]
    }

    /// For a message.
    pub(crate) fn shown(&self) -> Vec<String> {
        self.runs().into_iter().map(|(text, _)| text).collect()
    }

    /// Every character of every sign.
    pub(crate) fn characters(&self) -> Vec<char> {
        self.signs
            .iter()
            .flat_map(|sign| sign.text.chars())
            .collect()
    }

    /// The signs in order, with those of one meaning whose letters run on as one, such as `A-Z`.
    pub fn runs(&self) -> Vec<(String, Terrain)> {
        let runs_on = |last: &Sign, next: &Sign| match (last.text.as_bytes(), next.text.as_bytes())
        {
            (&[a], &[b]) => {
                a + 1 == b
                    && a.is_ascii_alphanumeric()
                    && b.is_ascii_alphanumeric()
                    && last.terrain == next.terrain
            }
            _ => false,
        };
        let mut runs = Vec::new();
        for run in self.signs.chunk_by(runs_on) {
            match run {
                [first, _, .., last] => {
                    runs.push((format!("{}-{}", first.text, last.text), first.terrain))
                }
                _ => runs.extend(run.iter().map(|sign| (sign.text.clone(), sign.terrain))),
            }
        }
        runs
    }
}
