//! Numbers as people read them.

/// Three significant digits, or the whole number with commas if it has more.
pub(super) fn number(value: f64) -> String {
    match value {
        0.0 => "0".to_owned(),
        ..0.09995 => format!("{value:.4}"),
        ..0.9995 => format!("{value:.3}"),
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => count(value.round() as usize),
    }
}

/// A whole number with commas between its thousands.
pub(super) fn count(value: usize) -> String {
    match value {
        ..1000 => value.to_string(),
        _ => format!("{},{:03}", count(value / 1000), value % 1000),
    }
}

/// A time in the unit that suits it, with its number written by `write`.
pub(super) fn time_with(microseconds: f64, write: impl Fn(f64) -> String) -> String {
    let (scale, unit) = match microseconds {
        ..0.9995 => (1e-3, "ns"),
        ..999.5 => (1.0, "µs"),
        ..999_500.0 => (1e3, "ms"),
        _ => (1e6, "s"),
    };
    format!("{} {unit}", write(microseconds / scale))
}

/// A time in the unit that suits it.
pub(super) fn time(microseconds: f64) -> String {
    time_with(microseconds, number)
}

/// A share of 1 as a percentage.
pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_three_digits_when_rounding_carries() {
        let written = [0.0, 0.0123, 1.234, 9.996, 99.96, 1_004_050.4].map(number);
        assert_eq!(written, ["0", "0.0123", "1.23", "10.0", "100", "1,004,050"]);
    }

    #[test]
    fn times_move_to_the_next_unit_when_rounding_carries() {
        let written = [0.25, 0.9999, 999.4, 999.6, 2.5e6].map(time);
        assert_eq!(written, ["250 ns", "1.00 µs", "999 µs", "1.00 ms", "2.50 s"]);
    }
}
