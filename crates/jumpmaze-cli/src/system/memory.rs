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

// SAFETY: every call goes to `System` unchanged, and `granted` returns its pointer or never returns.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the ones that `System` asks for.
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        let block = unsafe { System.alloc_zeroed(layout) };
        // Such a block is a grid or its marks. One call costs less than a fault for each page.
        #[cfg(target_os = "linux")]
        if !block.is_null() && (WORTH_A_CALL..WORTH_HUGE_PAGES).contains(&layout.size()) {
            advise(block, layout.size(), Advice::LinuxPopulateWrite);
        }
        granted(block, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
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
