//! Prints how time and memory are multiplied when what a family has made is multiplied by ten, so 10 is linear.
//!
//! It is a program of its own, since its allocator counts.

mod islands;
mod worlds;

use std::error::Error;
use std::hint::black_box;

use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const RUNS: usize = 5;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
/// What each part of the work took: in milliseconds, or in kB for `memory`.
type Costs = Vec<(&'static str, f64)>;

fn main() -> Outcome {
    report("edits", 3_000, islands::edits)?;
    report("drawings", 6, islands::drawings)?;
    report("worlds", 80, worlds::pieces)?;
    report("table", 300, islands::table_moves)
}

fn report(name: &str, usual: usize, work: fn(usize) -> Outcome<Costs>) -> Outcome {
    let least = |size| -> Outcome<Costs> {
        let runs = (0..RUNS).map(|_| work(size)).collect::<Outcome<Vec<_>>>()?;
        let lesser = |one: Costs, other: Costs| one.iter().zip(other).map(|(a, b)| (a.0, a.1.min(b.1))).collect();
        Ok(runs.into_iter().reduce(lesser).unwrap_or_default())
    };
    for ((part, small), (_, large)) in least(usual)?.into_iter().zip(least(10 * usual)?) {
        eprintln!("{name}.{part}: {small:.2} for {usual}, {large:.2} for {}", 10 * usual);
        println!("growth.{name}.{part}\t{:.1}", large / small);
    }
    Ok(())
}

/// What `work` gives, the milliseconds of CPU that it took, and the most kB that it held.
fn measured<T>(work: impl FnOnce() -> T) -> (T, f64, f64) {
    HEAP.reset_peak_usage();
    let (before, start) = (HEAP.current_usage(), ThreadTime::now());
    let made = black_box(work());
    (made, start.elapsed().as_secs_f64() * 1e3, HEAP.peak_usage().saturating_sub(before) as f64 / 1e3)
}
