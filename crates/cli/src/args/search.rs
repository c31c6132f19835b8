//! The flags that choose and bound the search.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ninefold_core::{Engine, Options, Order, Rules, SimdLevel};

// For a command that calls the solver on the way to something else.
#[derive(Debug, Args)]
pub(crate) struct SolverArgs {
    /// Give up on a puzzle that needs more than N guesses
    #[arg(long, value_name = "N", help_heading = "Search")]
    pub(crate) max_guesses: Option<u64>,

    /// The vector instructions to use; results are the same with all [default: auto]
    #[arg(long, value_name = "LEVEL", value_parser = simd_level(), help_heading = "Search")]
    simd: Option<SimdLevel>,
}

// For a command whose job is the search itself.
#[derive(Debug, Args)]
pub(crate) struct SearchArgs {
    #[command(flatten)]
    pub(crate) solver: SolverArgs,

    /// The fastest search for each puzzle, or Norvig's plain method
    #[arg(long, default_value = "auto", help_heading = "Search")]
    engine: EngineName,

    /// With --engine norvig: naked singles only, or hidden ones too [default: singles]
    #[arg(long, help_heading = "Search")]
    rules: Option<RulesName>,

    /// With --engine norvig: which digit to try first [default: ascending]
    #[arg(long, help_heading = "Search")]
    order: Option<OrderName>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum EngineName {
    Auto,
    Norvig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum RulesName {
    NakedSingles,
    Singles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum OrderName {
    Ascending,
    MostPlaced,
}

impl SolverArgs {
    pub(crate) fn options(&self) -> Options {
        let options = Options::default().simd(self.simd.unwrap_or_else(SimdLevel::best));
        self.max_guesses.into_iter().fold(options, Options::max_guesses)
    }
}

impl SearchArgs {
    pub(crate) fn options(&self) -> Result<Options> {
        Ok(self.solver.options().engine(self.engine()?))
    }

    fn engine(&self) -> Result<Engine> {
        if self.engine == EngineName::Norvig {
            let rules = self.rules.map(Rules::from).unwrap_or_default();
            return Ok(Engine::Norvig(rules, self.order.map(Order::from).unwrap_or_default()));
        }
        ensure!(
            self.rules.is_none() && self.order.is_none(),
            "--rules and --order apply only with --engine norvig"
        );
        Ok(Engine::Auto)
    }
}

/// Parses `--simd`, refusing a level that this processor lacks.
pub(crate) fn simd_level() -> impl TypedValueParser<Value = SimdLevel> {
    let names = ["auto", "avx512", "avx2", "sse4", "neon", "scalar"];
    PossibleValuesParser::new(names).try_map(|name| {
        let best = SimdLevel::best();
        match SimdLevel::ALL.iter().find(|level| level.name() == name) {
            None => Ok(best),
            Some(level) if level.is_available() => Ok(*level),
            Some(_) => Err(format!("this processor does not have it; its best is {best}")),
        }
    })
}

impl From<RulesName> for Rules {
    fn from(name: RulesName) -> Self {
        match name {
            RulesName::NakedSingles => Self::NakedSingles,
            RulesName::Singles => Self::Singles,
        }
    }
}

impl From<OrderName> for Order {
    fn from(name: OrderName) -> Self {
        match name {
            OrderName::Ascending => Self::Ascending,
            OrderName::MostPlaced => Self::MostPlaced,
        }
    }
}
