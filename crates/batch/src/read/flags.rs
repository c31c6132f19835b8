//! How a message names the option that would settle a doubt.

/// The flags of the program that is reading, each after the name of its option. An option that has
/// none is written as an argument of a function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Flags(pub(super) &'static [(&'static str, &'static str)]);

impl Flags {
    /// The option of this name, as in `the column option`.
    pub(super) fn option(self, name: &str) -> String {
        self.find(name).map_or_else(|| format!("the {name} option"), String::from)
    }

    /// The option of this name with a value, as in `variant="jigsaw"`.
    pub(super) fn setting(self, name: &str, value: &str) -> String {
        match self.find(name) {
            Some(flag) => format!("{flag} {value}"),
            None => format!("{name}=\"{value}\""),
        }
    }

    fn find(self, name: &str) -> Option<&'static str> {
        self.0.iter().find(|(option, _)| *option == name).map(|(_, flag)| *flag)
    }
}
