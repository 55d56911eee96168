use super::*;

#[test]
fn a_number_counts_once_beside_two_symbols_and_three_make_no_gear() {
    assert_eq!(DAY.test_answers("#12*\n...7"), [Some(19), Some(84)]);
    assert_eq!(DAY.test_answers("2.2\n.*.\n..5"), [Some(9), Some(0)]);
}

/// Reading the number again for each symbol would take hours.
#[test]
fn a_long_number_over_a_row_of_symbols_is_refused() {
    let text = format!("{}7\n{}", "0".repeat(299_999), "#".repeat(300_000));
    let error = super::parse(&text).unwrap_err();
    assert!(error.to_string().contains("the limit is 9 digits"), "{error}");
}
