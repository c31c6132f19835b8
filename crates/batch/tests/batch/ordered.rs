//! The ordered parallel map.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Barrier, Mutex};
use std::thread;
use std::time::Duration;

use ninefold_batch::Pool;

type Read = Result<Option<(usize, Range<usize>)>, &'static str>;

fn pool(threads: usize) -> Pool {
    Pool::new(NonZeroUsize::new(threads)).unwrap()
}

/// Reads the numbers below `end`, at `most` so many at a time.
fn numbers(end: usize, most: usize) -> impl FnMut(usize) -> Read {
    let mut next = 0;
    move |wanted| {
        let chunk = next..end.min(next + wanted.min(most));
        next = chunk.end;
        Ok((!chunk.is_empty()).then_some((chunk.len(), chunk)))
    }
}

fn keep(all: &mut Vec<usize>) -> impl FnMut(&mut Vec<usize>) -> Result<(), &'static str> {
    |result| {
        all.append(result);
        Ok(())
    }
}

#[test]
fn results_come_in_order_when_chunks_are_uneven_and_write_early() {
    for threads in [1, 2, 7] {
        let mut all = Vec::new();
        let done = pool(threads).map_ordered(
            numbers(20_000, 50),
            |chunk, result: &mut Vec<usize>, turn| {
                for number in chunk {
                    result.push(number);
                    match number % 997 {
                        0 => thread::sleep(Duration::from_millis(1)),
                        500 => turn.write(result).unwrap(),
                        _ => {}
                    }
                }
            },
            keep(&mut all),
        );
        assert!(done.is_ok() && all.into_iter().eq(0..20_000));
    }
}

#[test]
fn work_after_waiting_for_its_turn_runs_in_order() {
    let seen = Mutex::new(Vec::new());
    let done = pool(5).map_ordered(
        numbers(3_000, 3),
        |chunk, (): &mut (), turn| {
            turn.wait().unwrap();
            seen.lock().unwrap().extend(chunk);
        },
        |()| Ok(()),
    );
    assert!(done.is_ok() && seen.into_inner().unwrap().into_iter().eq(0..3_000));
}

#[test]
fn one_thread_is_the_callers_own() {
    let caller = thread::current().id();
    let work = |_, (): &mut (), _: ninefold_batch::Turn<'_, ()>| {
        assert_eq!(thread::current().id(), caller);
    };
    pool(1).map_ordered(numbers(100, 10), work, |()| Ok(())).unwrap();
}

#[test]
fn as_few_records_as_threads_use_them_all() {
    let (all_busy, used) = (Barrier::new(4), Mutex::new(HashSet::new()));
    let done = pool(4).map_ordered(
        numbers(4, usize::MAX),
        |chunk, (): &mut (), _| {
            assert_eq!(chunk.len(), 1);
            all_busy.wait();
            used.lock().unwrap().insert(thread::current().id());
        },
        |()| Ok(()),
    );
    assert_eq!((done, used.into_inner().unwrap().len()), (Ok(()), 4));
}

#[test]
fn reading_does_not_run_far_ahead_of_a_slow_writer() {
    let (mut read, in_flight, mut most) = (numbers(300, 1), AtomicUsize::new(0), 0);
    let done = pool(2).map_ordered(
        |wanted| {
            most = most.max(in_flight.fetch_add(1, SeqCst));
            read(wanted)
        },
        |_, (): &mut (), _| {},
        |()| {
            thread::sleep(Duration::from_micros(200));
            in_flight.fetch_sub(1, SeqCst);
            Ok(())
        },
    );
    assert!(done.is_ok() && most <= 20, "{most} chunks were in flight");
}

#[test]
fn a_read_error_comes_after_all_that_was_read() {
    let (mut read, mut all) = (numbers(1_000, 7), Vec::new());
    let done = pool(3).map_ordered(
        |wanted| read(wanted)?.ok_or("cut short").map(Some),
        |chunk, result: &mut Vec<usize>, _| result.extend(chunk),
        keep(&mut all),
    );
    assert_eq!((done, all.len()), (Err("cut short"), 1_000));
}

#[test]
fn a_write_error_ends_an_endless_input_and_nothing_more_is_written() {
    let mut writes = 0;
    let write = |(): &mut ()| {
        writes += 1;
        if writes < 5 { Ok(()) } else { Err("full") }
    };
    let done =
        pool(3).map_ordered(numbers(usize::MAX, 1), |_, _, turn| _ = turn.write(&mut ()), write);
    assert_eq!((done, writes), (Err("full"), 5));
}

#[test]
#[should_panic = "the tenth"]
fn a_panic_reaches_the_caller_and_hangs_no_thread() {
    let _ = pool(3).map_ordered(
        numbers(usize::MAX, 1),
        |chunk, (): &mut (), _| assert_ne!(chunk.start, 10, "the tenth"),
        |()| Ok(()),
    );
}
