//! What a teacher must know before a judge can take a set of tests.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caution {
    HydroTests {
        most: usize,
    },
    HydroSeconds {
        most: u64,
    },
    HydroFiles {
        most: usize,
    },
    /// The time limits pass Hydro's total only once they are doubled for Java.
    HydroJava {
        most: u64,
    },
    HydroMemory {
        most: u32,
    },
    HydroNeedsZip,
    LuoguUnpacked {
        most: usize,
    },
    /// The package allows this much memory, which is more than the problem does.
    DomjudgeMemory {
        mib: u32,
    },
    DomjudgeSubtasks,
    LuoguBytes {
        most: usize,
    },
    /// Luogu's file says which tests belong together, but not how they are scored.
    LuoguGroups,
    /// The layout has no way to say which tests earn points only together.
    GroupsAreNotTold,
    KattisName,
}
