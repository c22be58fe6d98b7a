// Rust's benchmark tools read the wall clock, and take no other. A preloaded library gives them one that stands still
// while their thread is off the core, and tells what became of the time.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shellQuote } from '../../../model/shell-quote.ts';
import { ProcessScope } from '../../../system/process/scope.ts';
import type { Place, Usage } from '../harness.ts';
import { callOf, printedBy } from '../run-program.ts';

/**
 * How a whole process is timed. libtest repeats its round of samples for up to 3 s, so `cpu, one round` lets that much
 * pass in one early sample, which is among those that libtest does not report.
 */
export type Clock = 'wall' | 'cpu' | 'cpu, one round';

const SOURCE = String.raw`
use std::cell::Cell;
use std::ffi::c_void;
use std::os::raw::c_char;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs, mem, process};

#[cfg(not(target_pointer_width = "64"))]
compile_error!("The C types below are those of 64-bit Linux.");

const MONOTONIC: i32 = 1;
const PROCESS_CPU: i32 = 2;
const THREAD_CPU: i32 = 3;
const RUSAGE_CHILDREN: i32 = -1;
const RUSAGE_THREAD: i32 = 1;
const RTLD_NEXT: isize = -1;
const SECOND: i64 = 1_000_000_000;
/// No other process had the core between two readings this close. They are spared the system call for CPU time.
const SHORTEST_ABSENCE: i64 = 20_000;
const READINGS_BEFORE_LEAP: u32 = 20;

extern "C" {
    fn dlsym(handle: isize, name: *const c_char) -> *mut c_void;
    fn getrusage(who: i32, usage: *mut [i64; 18]) -> i32;
    fn atexit(function: extern "C" fn()) -> i32;
}

type Gettime = unsafe extern "C" fn(i32, *mut [i64; 2]) -> i32;

unsafe fn real_gettime(clock: i32, time: *mut [i64; 2]) -> i32 {
    static REAL: AtomicUsize = AtomicUsize::new(0);
    if REAL.load(Relaxed) == 0 {
        REAL.store(dlsym(RTLD_NEXT, "clock_gettime\0".as_ptr().cast()) as usize, Relaxed);
    }
    mem::transmute::<usize, Gettime>(REAL.load(Relaxed))(clock, time)
}

fn nanos(clock: i32) -> i64 {
    let mut time = [0; 2];
    unsafe { real_gettime(clock, &mut time) };
    time[0] * SECOND + time[1]
}

#[derive(Clone, Copy)]
struct CpuClock {
    ahead_of_cpu: i64,
    shown: i64,
    wall: i64,
    readings_to_leap: u32,
}

impl CpuClock {
    fn advance(&mut self) {
        let wall = nanos(MONOTONIC);
        if wall - self.wall < SHORTEST_ABSENCE && self.readings_to_leap != 1 {
            self.shown += wall - self.wall;
            self.wall = wall;
        } else {
            if self.readings_to_leap == 1 {
                self.ahead_of_cpu += 3 * SECOND;
            }
            self.shown = self.shown.max(nanos(THREAD_CPU) + self.ahead_of_cpu);
            self.wall = nanos(MONOTONIC);
        }
        self.readings_to_leap = self.readings_to_leap.saturating_sub(1);
    }
}

#[derive(Clone, Copy)]
struct Spent {
    unqueued: i64,
    running: i64,
    everywhere: i64,
    sleeps: i64,
}

fn queued() -> Option<i64> {
    fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').nth(1)?.parse().ok()
}

fn spent() -> Option<Spent> {
    loop {
        let before = queued()?;
        let (mut own, mut children) = ([0; 18], [0; 18]);
        unsafe { getrusage(RUSAGE_THREAD, &mut own) };
        unsafe { getrusage(RUSAGE_CHILDREN, &mut children) };
        let of_children = (children[0] + children[2]) * SECOND + (children[1] + children[3]) * 1000;
        let (running, everywhere) = (nanos(THREAD_CPU), nanos(PROCESS_CPU) + of_children);
        let unqueued = nanos(MONOTONIC) - before;
        if queued()? == before {
            return Some(Spent { unqueued, running, everywhere, sleeps: own[16] });
        }
    }
}

thread_local! {
    static CLOCK: Cell<Option<CpuClock>> = const { Cell::new(None) };
    static START: Cell<Option<Spent>> = const { Cell::new(None) };
    static REPORT: Cell<Option<&'static (u32, String)>> = const { Cell::new(None) };
}

#[no_mangle]
pub unsafe extern "C" fn clock_gettime(id: i32, time: *mut [i64; 2]) -> i32 {
    match CLOCK.with(Cell::get) {
        Some(mut clock) if id == MONOTONIC => {
            clock.advance();
            CLOCK.with(|cell| cell.set(Some(clock)));
            *time = [clock.shown / SECOND, clock.shown % SECOND];
            0
        }
        _ => real_gettime(id, time),
    }
}

fn begin(by_cpu: bool, readings_to_leap: u32) {
    START.with(|cell| cell.set(spent()));
    let (cpu, wall) = (nanos(THREAD_CPU), nanos(MONOTONIC));
    let clock = CpuClock { ahead_of_cpu: wall - cpu, shown: wall, wall, readings_to_leap };
    CLOCK.with(|cell| cell.set(if by_cpu { Some(clock) } else { None }));
}

#[no_mangle]
pub extern "C" fn pacenote_begin(by_cpu: bool) {
    begin(by_cpu, 0);
}

/// Gives the seconds in which this thread ran, in which it was blocked, and which were spent elsewhere.
#[no_mangle]
pub extern "C" fn pacenote_end(seconds: &mut [f64; 3]) -> bool {
    CLOCK.with(|cell| cell.set(None));
    let (start, end) = match (START.with(Cell::take), spent()) {
        (Some(start), Some(end)) => (start, end),
        _ => return false,
    };
    let running = end.running - start.running;
    // What a hypervisor takes from a thread that never slept is no wait of its own.
    let blocked = if end.sleeps == start.sleeps { 0 } else { end.unqueued - start.unqueued - running };
    let elsewhere = end.everywhere - start.everywhere - running;
    *seconds = [running, blocked, elsewhere].map(|nanos| nanos.max(0) as f64 / 1e9);
    true
}

extern "C" fn report() {
    let mut seconds = [0.0; 3];
    if let Some((pid, file)) = REPORT.with(Cell::get) {
        if *pid == process::id() && pacenote_end(&mut seconds) {
            let _ = fs::write(file, format!("{:?}", seconds));
        }
    }
}

extern "C" fn load() {
    // The programs that a benchmark starts are spared this library, which is the first in the list.
    match env::var("LD_PRELOAD").unwrap_or_default().split_once(':') {
        Some((_, others)) => env::set_var("LD_PRELOAD", others),
        None => env::remove_var("LD_PRELOAD"),
    }
    if let (Ok(clock), Ok(file)) = (env::var("PACENOTE_CLOCK"), env::var("PACENOTE_USAGE")) {
        REPORT.with(|cell| cell.set(Some(Box::leak(Box::new((process::id(), file))))));
        unsafe { atexit(report) };
        begin(clock != "wall", if clock == "cpu, one round" { READINGS_BEFORE_LEAP } else { 0 });
    }
}

#[used]
#[link_section = ".init_array"]
static LOAD: extern "C" fn() = load;
`;

/** Gives the library's path. Without one, no case has a `usage`, so all are timed in turn. */
export async function buildStopwatch(place: Place, folder: string): Promise<string | undefined> {
  const [source, library] = [join(folder, 'stopwatch.rs'), join(folder, 'stopwatch.so')];
  // LD_PRELOAD has no way to quote its separators.
  if (process.platform !== 'linux' || /[\s:]/.test(library)) return undefined;
  writeFileSync(source, SOURCE);
  const flags = ['--edition=2021', '--crate-type=cdylib', '-O', '-Cpanic=abort', '-Cstrip=debuginfo'];
  const script = callOf('"${RUSTC:-rustc}"', [...flags, `--remap-path-prefix=${folder}=`, '-o', library, source]);
  const scope = new ProcessScope({ ...place, launcher: [] });
  try {
    return (await printedBy(scope, script, { subject: 'rustc' })).failure ? undefined : library;
  } finally {
    await scope.close();
  }
}

/** Assignments that stand before a command in shell text. Without `whole`, the program starts the stopwatch itself. */
export function preloading(library: string | undefined, whole?: { clock: Clock; file: string }): string {
  if (!library) return '';
  const settings = whole ? `PACENOTE_CLOCK=${shellQuote(whole.clock)} PACENOTE_USAGE=${shellQuote(whole.file)} ` : '';
  return `${settings}LD_PRELOAD=${shellQuote(library)}"\${LD_PRELOAD:+:$LD_PRELOAD}" `;
}

/**
 * From what the library gives. It cannot tell a case's untimed set-up from the `timed` seconds, so all waiting counts
 * against those. The wait for a core is left out, so that a busy machine does not shrink the shares.
 */
export function usageOf([running = 0, blocked = 0, elsewhere = 0]: number[], timed = Number.POSITIVE_INFINITY): Usage {
  const wall = Math.min(running + blocked, timed);
  return { wall, blocked: Math.min(blocked, wall), elsewhere };
}

/** Reads the file of a whole process. A static program loads no library, and leaves none. */
export function readSpent(file: string): number[] | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}
