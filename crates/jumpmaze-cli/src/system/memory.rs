//! The system's allocator, with two changes: running out of memory ends in a message and exit
//! code 2 rather than an abort, and large blocks get their pages with fewer faults.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering};

use jumpmaze::Language;
#[cfg(target_os = "linux")]
use rustix::mm::Advice;
#[cfg(target_os = "linux")]
use rustix::mm::madvise;

use super::language::language;

#[cfg(target_os = "linux")]
const WORTH_A_CALL: usize = 128 << 10;
#[cfg(target_os = "linux")]
const WORTH_HUGE_PAGES: usize = 4 << 20;

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

// SAFETY: a block is either `System`'s, and its calls go there unchanged, or a part of the arena that is
// given out once, holds zeros, and is never freed. `granted` returns its pointer or never returns.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that `System` asks for.
        let block = arena::take(layout).unwrap_or_else(|| unsafe { System.alloc(layout) });
        granted(block, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        let block = arena::take(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) });
        // Such a block is a grid or its marks. One call costs less than a fault for each page.
        #[cfg(target_os = "linux")]
        if !block.is_null() && (WORTH_A_CALL..WORTH_HUGE_PAGES).contains(&layout.size()) {
            advise(block, layout.size(), Advice::LinuxPopulateWrite);
        }
        granted(block, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if !arena::holds(block) {
            // SAFETY: as above.
            return granted(unsafe { System.realloc(block, layout, size) }, size);
        }
        // SAFETY: the caller promises that the new layout is valid, and the new block is apart from the old.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            moved.copy_from_nonoverlapping(block, size.min(layout.size()));
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !arena::holds(block) {
            // SAFETY: as above.
            unsafe { System.dealloc(block, layout) }
        }
    }
}

/// Two huge pages for the first large blocks. A grid of 1000x1000 needs 700 small pages, and their faults
/// take a quarter of the time that it takes to solve.
mod arena {
    use std::alloc::Layout;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    const HUGE_PAGE: usize = 2 << 20;
    const SIZE: usize = if cfg!(target_os = "linux") {
        2 * HUGE_PAGE
    } else {
        0
    };
    /// Clearing a huge page is worth it for a block of this size; once that is done, for smaller ones too.
    const FIRST_BLOCK: usize = 512 << 10;
    const LATER_BLOCK: usize = 32 << 10;
    const ALIGNMENT: usize = 64;

    /// With room to begin at the start of a huge page.
    static mut SPACE: [u8; SIZE + SIZE / 2] = [0; _];
    static USED: AtomicUsize = AtomicUsize::new(0);

    fn start() -> *mut u8 {
        let space = (&raw mut SPACE).cast::<u8>();
        space.wrapping_add(space.addr().wrapping_neg() % HUGE_PAGE)
    }

    #[inline]
    pub fn holds(block: *mut u8) -> bool {
        (0..SIZE).contains(&block.addr().wrapping_sub(start().addr()))
    }

    #[inline]
    pub fn take(layout: Layout) -> Option<*mut u8> {
        let size = layout.size();
        if size < LATER_BLOCK || layout.align() > ALIGNMENT {
            return None;
        }
        let after = |used: usize| {
            let end = used + size.next_multiple_of(ALIGNMENT);
            (end <= SIZE && (used > 0 || size >= FIRST_BLOCK)).then_some(end)
        };
        let used = USED.fetch_update(Relaxed, Relaxed, after).ok()?;
        #[cfg(target_os = "linux")]
        if used == 0 {
            super::advise(start(), SIZE, super::Advice::LinuxHugepage);
        }
        Some(start().wrapping_add(used))
    }
}

#[inline]
fn granted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        give_up();
    }
    #[cfg(target_os = "linux")]
    if size >= WORTH_HUGE_PAGES {
        advise(block, size, Advice::LinuxHugepage);
    }
    let _ = size;
    block
}

#[cfg(target_os = "linux")]
fn advise(block: *mut u8, size: usize, advice: Advice) {
    // From the start of the page, so that the mapping stays in one piece and can be moved.
    let offset = block.addr() % 4096;
    // SAFETY: the advice given here changes how the pages are backed, never what they hold.
    let _ = unsafe { madvise(block.wrapping_sub(offset).cast(), size + offset, advice) };
}

#[cold]
fn give_up() -> ! {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    // Reading the locale takes a little memory, which may fail in its turn.
    let language = if HAS_FAILED.swap(true, Ordering::Relaxed) {
        Language::English
    } else {
        language()
    };
    let message = language.pick(
        "jumpmaze: out of memory: the maze needs more than this process may have; raise the \
        limit, or use a smaller maze\n",
        "jumpmaze: 内存不足：这个迷宫需要的内存超过了限制；请放宽限制，或者换小一些的迷宫\n",
    );
    let _ = std::io::stderr().write_all(message.as_bytes());
    std::process::exit(2)
}
