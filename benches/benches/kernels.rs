//! Criterion benchmarks of the library's kernels, on the sets in `NINEFOLD_CORPUS` or `data/`.
#![allow(missing_docs, reason = "criterion's macros make undocumented functions")]

use std::env;
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use ninefold_benches::Corpus;
use ninefold_core::{Engine, Grid, Options, Order, Rules, SimdLevel, Solver, Transform};
use ninefold_generate::{Generator, Request};
use ninefold_logic::Rater;

/// The most puzzles taken from a set, which is enough to keep every lane full.
const SAMPLE: usize = Solver::BATCH_SIZE;

fn corpus() -> Corpus {
    Corpus::new(env::var_os("NINEFOLD_CORPUS").map(Into::into), None)
}

/// Benchmarks `work` on a sample of each set, as `KERNEL/VARIANT/SET`.
fn on_sets<T>(c: &mut Criterion, kernel: &str, variant: &str, mut work: impl FnMut(&[Grid]) -> T) {
    let (corpus, mut group) = (corpus(), c.benchmark_group(kernel));
    for (name, path) in corpus.sets().expect("the corpus has sets") {
        let all = corpus.grids(&path).expect("the set is readable");
        let grids = Vec::from_iter(all.iter().copied().step_by(all.len().div_ceil(SAMPLE)));
        group.throughput(Throughput::Elements(grids.len() as u64));
        group.bench_function(BenchmarkId::new(variant, name), |b| {
            b.iter(|| work(black_box(&grids)))
        });
    }
}

/// Makes work on a set out of work on one puzzle.
fn each<T>(mut work: impl FnMut(&Grid) -> T) -> impl FnMut(&[Grid]) {
    move |grids| grids.iter().for_each(|grid| drop(black_box(work(grid))))
}

fn search(c: &mut Criterion) {
    for &level in SimdLevel::ALL.iter().filter(|level| level.is_available()) {
        let mut solver = Solver::with_options(Options::default().simd(level));
        on_sets(c, "batch", level.name(), |grids| solver.solve_batch(grids));
        on_sets(c, "single", level.name(), each(|grid| solver.solve(grid)));
        on_sets(c, "count-to-100", level.name(), |grids| solver.count_batch(grids, 100));
    }
    let plain = Engine::Norvig(Rules::default(), Order::default());
    let mut solver = Solver::with_options(Options::default().engine(plain));
    on_sets(c, "single", "norvig", each(|grid| solver.solve(grid)));
}

fn grids(c: &mut Criterion) {
    let transform = Transform::random(0, 0);
    on_sets(
        c,
        "grid",
        "write-and-read",
        each(|grid| Grid::from_ascii(&black_box(grid.to_ascii()))),
    );
    on_sets(c, "grid", "clash", each(Grid::clash));
    on_sets(c, "grid", "transform", each(|grid| transform.apply(grid)));
    on_sets(c, "grid", "canon", each(Grid::canon));
}

fn curating(c: &mut Criterion) {
    let mut rater = Rater::new();
    on_sets(c, "logic", "rate", each(|grid| rater.rate(grid)));
    let mut generator = Generator::new(0, Request::default()).expect("the default can be met");
    let mut group = c.benchmark_group("generate");
    group.throughput(Throughput::Elements(SAMPLE as u64));
    group.bench_function("minimal", |b| b.iter(|| generator.attempt_batch(0..SAMPLE as u64)));
}

criterion_group!(kernels, search, grids, curating);
criterion_main!(kernels);
