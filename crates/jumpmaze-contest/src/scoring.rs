//! What the tests of a set are worth.

use jumpmaze::statement::{FULL_POINTS, Scoring};

/// Tests whose points are given only if all of them pass. Most groups are one test.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub points: u32,
    /// Places in the set.
    pub tests: Vec<usize>,
    /// A place among the problem's subtasks; 0 if it has none.
    pub subtask: usize,
}

/// Every test is in one group, and every group is worth something.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scheme {
    pub groups: Vec<Group>,
}

/// `total` in so many whole parts, the larger ones last.
fn shares(total: usize, parts: usize) -> impl Iterator<Item = usize> {
    (0..parts).map(move |place| total / parts + usize::from(parts - place <= total % parts))
}

impl Scheme {
    /// For a problem without subtasks.
    pub fn even(tests: usize) -> Self {
        let mut scheme = Self::default();
        scheme.add_subtask(0, FULL_POINTS, Scoring::Each, (0..tests).collect());
        scheme
    }

    /// Where there are more tests than points, neighbours share one.
    pub fn add_subtask(
        &mut self,
        subtask: usize,
        points: u32,
        scoring: Scoring,
        tests: Vec<usize>,
    ) {
        let count = match scoring {
            Scoring::All => 1,
            Scoring::Each => tests.len().min(points as usize),
        };
        let sizes = shares(tests.len(), count);
        let mut tests = tests.into_iter();
        for (size, points) in sizes.zip(shares(points as usize, count)) {
            self.groups.push(Group {
                points: points as u32,
                tests: tests.by_ref().take(size).collect(),
                subtask,
            });
        }
    }

    pub fn has_bundles(&self) -> bool {
        self.groups.iter().any(|group| group.tests.len() > 1)
    }

    pub fn group_of(&self, test: usize) -> usize {
        let holds = |group: &Group| group.tests.contains(&test);
        self.groups
            .iter()
            .position(holds)
            .expect("every test is in a group")
    }

    /// Out of 100, rounded down, whatever the points add up to.
    pub fn score(&self, passes: impl Fn(usize) -> bool) -> u32 {
        let mut earned = 0;
        let mut total = 0;
        for group in &self.groups {
            total += u64::from(group.points);
            if group.tests.iter().all(|&test| passes(test)) {
                earned += u64::from(group.points);
            }
        }
        (earned * u64::from(FULL_POINTS) / total.max(1)) as u32
    }

    /// Joins groups that a program passes to ones that it fails, in the same subtask, until it
    /// scores at most `most` or no more can be done.
    pub fn hold_down(&mut self, passes: impl Fn(usize) -> bool, most: u32) {
        while self.score(&passes) > most {
            let Some((passed, failed)) = self.pair_to_join(&passes) else {
                return;
            };
            let joined = self.groups[passed].clone();
            let group = &mut self.groups[failed];
            group.points += joined.points;
            group.tests.extend(joined.tests);
            group.tests.sort();
            self.groups.remove(passed);
        }
    }

    /// Small groups of neighbours, so that a test stays with those of its size.
    fn pair_to_join(&self, passes: impl Fn(usize) -> bool) -> Option<(usize, usize)> {
        let groups = &self.groups;
        let is_passed = |&place: &usize| groups[place].tests.iter().all(|&test| passes(test));
        let (passed, failed): (Vec<usize>, Vec<usize>) = (0..groups.len()).partition(is_passed);
        let pairs = passed
            .iter()
            .flat_map(|&first| failed.iter().map(move |&second| (first, second)));
        pairs
            .filter(|&(first, second)| groups[first].subtask == groups[second].subtask)
            .min_by_key(|&(first, second)| {
                let size = groups[first].tests.len() + groups[second].tests.len();
                (size, first.abs_diff(second))
            })
    }

    /// Numbers the tests group by group, and returns the old place of each.
    pub fn renumber(&mut self) -> Vec<usize> {
        let mut old_places = Vec::new();
        for test in self.groups.iter_mut().flat_map(|group| &mut group.tests) {
            old_places.push(*test);
            *test = old_places.len() - 1;
        }
        old_places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_tests_is_worth_100_points_and_none_is_worth_nothing() {
        for count in 1..=500 {
            let groups = Scheme::even(count).groups;
            assert_eq!(groups.iter().map(|group| group.points).sum::<u32>(), 100);
            assert!(groups.iter().all(|group| group.points > 0));
            let tests = groups.into_iter().flat_map(|group| group.tests);
            assert!(tests.eq(0..count));
        }
    }

    #[test]
    fn a_program_is_held_down_by_pairs_and_a_right_one_still_scores_100() {
        let says_yes = |test: usize| test % 5 < 3;
        let mut scheme = Scheme::even(20);
        assert_eq!(scheme.score(says_yes), 60);
        scheme.hold_down(says_yes, 25);
        assert_eq!((scheme.score(says_yes), scheme.score(|_| true)), (25, 100));
        assert!(scheme.groups.iter().all(|group| group.tests.len() <= 2));
    }

    #[test]
    fn subtasks_are_never_joined() {
        let mut scheme = Scheme::default();
        scheme.add_subtask(0, 40, Scoring::Each, vec![0, 1]);
        scheme.add_subtask(1, 60, Scoring::All, vec![2, 3]);
        scheme.hold_down(|test| test < 3, 25);
        assert_eq!(scheme.score(|test| test < 3), 40);
        assert_eq!(scheme.score(|test| test > 0), 80);
    }
}
