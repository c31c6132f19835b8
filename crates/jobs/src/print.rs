//! Putting the records of any inputs into a book.

use std::sync::{Mutex, PoisonError};

use ninefold_batch::{Answer, Field, Record, Symbols, UnknownColumn};
use ninefold_core::{Options, Solver, Status};
use ninefold_draw::{Book, BookPuzzle};

use crate::report::{Job, Reporter, Worker};

/// Adds records to a [`Book`] in input order, with captions and solutions if asked. It writes no rows.
#[derive(Debug, Default)]
pub struct Print {
    progress: Mutex<Progress>,
    /// The column of each puzzle's caption. One that cannot be printed is an error of its record,
    /// whose puzzle is printed without it.
    pub caption: Option<String>,
    /// How to solve each puzzle, if the book is to have answers. One that is not proven unique is a
    /// failure, and gets no solution.
    pub solutions: Option<Options>,
    /// The symbols of the digits, in place of those of the input.
    pub symbols: Option<Symbols>,
    /// The most records to keep in the book. The rest are still counted.
    pub limit: Option<u64>,
}

#[derive(Debug, Default)]
struct Progress {
    book: Book,
    /// Whether any record has had the caption's column.
    has_caption: bool,
    /// The columns of the first record that lacked it.
    other_columns: Option<Vec<String>>,
}

impl Job for Print {
    fn worker(&self) -> Worker<'_> {
        let mut solver = self.solutions.clone().map(Solver::with_options);
        Box::new(move |out| self.add_chunk(solver.as_mut(), out))
    }
}

impl Print {
    /// Adds to `book`, which brings the title and the paper.
    pub fn new(book: Book) -> Self {
        Self { progress: Mutex::new(Progress { book, ..Progress::default() }), ..Self::default() }
    }

    /// The book.
    ///
    /// # Errors
    ///
    /// If no record had the caption's column.
    pub fn finish(self) -> Result<Book, UnknownColumn> {
        let progress = self.progress.into_inner().unwrap_or_else(PoisonError::into_inner);
        match self.caption.zip(progress.other_columns) {
            Some((name, known)) if !progress.has_caption => Err(UnknownColumn::new(name, known)),
            _ => Ok(progress.book),
        }
    }

    fn add_chunk(&self, solver: Option<&mut Solver>, out: &mut Reporter<'_>) {
        let records = out.records();
        let outcomes = solver.map(|solver| records.solve(solver));
        let mut answers = outcomes.iter().flat_map(|outcomes| outcomes.of(records));
        let room = self.limit.unwrap_or(u64::MAX).saturating_sub(out.number() - 1);
        out.wait_turn();

        let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        let mut items = vec![None; records.len()];
        let places = items.iter_mut().map(|item| (item, answers.next()));
        out.set_refusal_line(|_, _| Vec::new());
        out.each_with(places, |(place, answer), out| {
            *place = self.item(answer, &mut progress, out);
        });
        for (_, (record, item)) in (0..room).zip(records.iter().zip(items)) {
            match (item, record.puzzle()) {
                (Some(item), _) => progress.book.push(item),
                (_, Err(cause)) if cause.is_unsupported() => progress.book.skip("unsupported"),
                _ => progress.book.skip("malformed"),
            }
        }
    }

    /// The record in hand, as it is to be printed.
    fn item(
        &self,
        answer: Option<Answer<'_>>,
        progress: &mut Progress,
        out: &mut Reporter<'_>,
    ) -> Option<BookPuzzle> {
        let puzzle = out.record().puzzle().ok()?.to_puzzle().into_owned();
        let mut item = BookPuzzle::new(puzzle, self.symbols.unwrap_or(out.symbols()));
        let caption = self.caption.as_ref().and_then(|name| progress.field(out.record(), name));
        if let Err(cause) = caption.map_or(Ok(()), |field| item.set_caption(&field.text)) {
            out.error(format_args!("the caption is left out, because {cause}"));
        }
        let status = answer.and_then(|answer| answer.status());
        match (status, answer.and_then(|answer| answer.solution())) {
            (None, _) => {}
            (Some(Status::Unique), Some(solution)) => {
                item.set_solution(solution.to_puzzle().into_owned());
            }
            (Some(status), _) => {
                out.warn(format_args!(
                    "the puzzle gets no solution: its status is {}",
                    status.name()
                ));
                out.fail();
            }
        }
        out.count(status.map_or("drawn", Status::name));
        Some(item)
    }
}

impl Progress {
    /// The record's field of this name, in any case, unless it is missing or `null`.
    fn field<'a>(&mut self, record: Record<'a>, name: &str) -> Option<Field<'a>> {
        let mut fields = record.fields();
        let exact = fields.iter().position(|field| field.name == name);
        let place =
            exact.or_else(|| fields.iter().position(|it| it.name.eq_ignore_ascii_case(name)));
        self.has_caption |= place.is_some();
        if place.is_none() && self.other_columns.is_none() {
            let puzzle = record.source().puzzle_column().unwrap_or("puzzle");
            let names = fields.iter().map(|field| &field.name[..]);
            self.other_columns =
                Some([puzzle].into_iter().chain(names).map(String::from).collect());
        }
        Some(fields.swap_remove(place?)).filter(|field| !field.is_null())
    }
}
