//! The engines, rules and digit orders that are timed side by side.

use clap::{Args, ValueEnum};
use ninefold_core::Engine;

use crate::args::search::{EngineName, OrderName, RulesName};

/// Which searches to time.
#[derive(Debug, Args)]
pub(super) struct EngineArgs {
    /// The searches to time [default: auto, and norvig too if --rules or --order is given]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Search")]
    engine: Vec<EngineName>,
    /// The rules for the norvig engine; each is timed with each order [default: singles]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Search")]
    rules: Vec<RulesName>,
    /// The orders in which the norvig engine tries digits [default: ascending]
    #[arg(long, value_name = "LIST", value_delimiter = ',', help_heading = "Search")]
    order: Vec<OrderName>,
}

impl EngineArgs {
    /// Each engine that was asked for, once, with its name.
    pub(super) fn engines(&self) -> Vec<(String, Engine)> {
        let mut names = chosen(&self.engine, EngineName::Auto);
        if !self.rules.is_empty() || !self.order.is_empty() {
            names = chosen(&[&names[..], &[EngineName::Norvig]].concat(), EngineName::Auto);
        }
        let engines = |engine| match engine {
            EngineName::Auto => vec![(name(engine), Engine::Auto)],
            EngineName::Norvig => self.norvig(),
        };
        names.into_iter().flat_map(engines).collect()
    }

    fn norvig(&self) -> Vec<(String, Engine)> {
        let mut engines = Vec::new();
        for rules in chosen(&self.rules, RulesName::Singles) {
            for order in chosen(&self.order, OrderName::Ascending) {
                let name = format!("norvig {} {}", name(rules), name(order));
                engines.push((name, Engine::Norvig(rules.into(), order.into())));
            }
        }
        engines
    }
}

/// The values in `list` without repeats, or `default` if there are none.
fn chosen<T: Copy + PartialEq>(list: &[T], default: T) -> Vec<T> {
    let is_first = |&index: &usize| !list[..index].contains(&list[index]);
    let values = Vec::from_iter((0..list.len()).filter(is_first).map(|index| list[index]));
    if values.is_empty() { vec![default] } else { values }
}

fn name(value: impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
