//! Putting the records of any inputs into a book.

use std::sync::{Mutex, PoisonError};

use ninefold_core::text::Symbols;
use ninefold_core::{Options, Solver, Status};
use ninefold_draw::{Book, Item};

use crate::read::{Field, Record};
use crate::report::{Job, Reporter};
use crate::search::Answer;
use crate::write::UnknownColumn;

/// Adds records to a [`Book`] in input order, with captions and answers if asked.
///
/// ```
/// use ninefold_batch::{Batch, OutputFormat, Pool, Printer, Table};
/// use ninefold_core::Options;
/// use ninefold_draw::Book;
///
/// let batch = Batch::new("example", "puzzle,level\n1..4..1..3..4..3,easy\n".as_bytes())?;
/// let printer = Printer::new(Book::default().title("Warm-ups")?)
///     .caption(Some("level".into()))
///     .solutions(Some(Options::default()));
/// let table = Table::new(OutputFormat::Line, &[]);
/// batch.report(&Pool::new(None)?, &table, 0, &|| printer.job(), &mut |report| {
///     report.diagnostics.iter().for_each(|it| eprintln!("{}", it.text));
///     Ok(())
/// })?;
/// assert!(printer.finish()?.svg().to_string().contains(">easy<"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Printer {
    progress: Mutex<Progress>,
    caption: Option<String>,
    solutions: Option<Options>,
    symbols: Option<Symbols>,
    limit: Option<u64>,
}

#[derive(Debug, Default)]
struct Progress {
    book: Book,
    /// Whether any record has had the caption's column.
    has_caption: bool,
    /// The columns of the first record that lacked it.
    other_columns: Option<Vec<String>>,
}

impl Printer {
    /// Adds to `book`, which brings the title and the paper.
    pub fn new(book: Book) -> Self {
        Self { progress: Mutex::new(Progress { book, ..Progress::default() }), ..Self::default() }
    }

    /// Takes each puzzle's caption from this column. One that cannot be printed is an error of its
    /// record, whose puzzle is printed without it.
    #[must_use]
    pub fn caption(self, column: Option<String>) -> Self {
        Self { caption: column, ..self }
    }

    /// Solves each puzzle with these options, for the book's answers. One that is not proven unique
    /// is a failure, and gets no answer.
    #[must_use]
    pub fn solutions(self, options: Option<Options>) -> Self {
        Self { solutions: options.map(|options| options.first(false)), ..self }
    }

    /// Prints digits in these symbols, in place of those of the input.
    #[must_use]
    pub fn symbols(self, symbols: Option<Symbols>) -> Self {
        Self { symbols, ..self }
    }

    /// Keeps only the first `records` in the book. The rest are still counted.
    #[must_use]
    pub fn limit(self, records: u64) -> Self {
        Self { limit: Some(records), ..self }
    }

    /// The work of one thread, for [`Batch::report`](crate::Batch::report). It writes no rows.
    pub fn job(&self) -> Job<'_> {
        let mut solver = self.solutions.clone().map(Solver::with_options);
        Box::new(move |out| self.add_chunk(solver.as_mut(), out))
    }

    /// The book.
    ///
    /// # Errors
    ///
    /// If no record had the caption's column.
    pub fn finish(self) -> Result<Book, UnknownColumn> {
        let progress = self.progress.into_inner().unwrap_or_else(PoisonError::into_inner);
        match self.caption.zip(progress.other_columns) {
            Some((name, known)) if !progress.has_caption => Err(UnknownColumn { name, known }),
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
    ) -> Option<Item> {
        let puzzle = out.record().puzzle().ok()?.to_puzzle().into_owned();
        let mut item = Item::new(puzzle, self.symbols.unwrap_or(out.symbols()));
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
                    "the puzzle gets no answer: its status is {}",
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
