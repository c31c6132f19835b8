//! Ratings, bands and lists of techniques as text.

use ninefold_logic::{Difficulty, Rating, Technique, Techniques};

fn rating(text: &str) -> Rating {
    text.parse().unwrap()
}

#[test]
fn ratings_read_back_and_sort_with_the_unrated_last() {
    let texts = ["0.0", "1.2", "7.2", "9.5", "10.1", "12.0", "9.5+"];
    assert_eq!(texts.map(|text| rating(text).to_string()), texts);
    assert!(texts.map(rating).is_sorted_by(|a, b| a < b));
    assert_eq!(rating("7").tenths(), Some(70));
}

#[test]
fn what_is_not_a_rating_is_refused() {
    for text in
        ["", "7.", ".5", "7.25", "-1", "+1", "7,2", "12.1", "72", "8.0+", "1e1", "7.é", " 7"]
    {
        let error = text.parse::<Rating>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("{text:?} is not a rating")), "{error}");
    }
}

#[test]
fn the_bands_cover_the_scale_without_overlap() {
    for tenths in 0..=120 {
        let rating = rating(&format!("{}.{}", tenths / 10, tenths % 10));
        let bands = Difficulty::ALL.iter().filter(|band| band.ratings().contains(&rating));
        assert_eq!(bands.collect::<Vec<_>>(), [&rating.difficulty()]);
    }
    assert_eq!(Rating::BEYOND.difficulty(), Difficulty::Extreme);
    assert_eq!("Hard".parse(), Ok(Difficulty::Hard));
    assert!("tricky".parse::<Difficulty>().is_err());
}

#[test]
fn a_list_names_techniques_and_families() {
    let singles = Techniques::from_iter([Technique::NakedSingle, Technique::HiddenSingle]);
    assert_eq!("singles".parse(), Ok(singles));
    assert_eq!("naked-single, Hidden-Single".parse(), Ok(singles));
    assert_eq!("all".parse(), Ok(Techniques::ALL));
    assert_eq!(Techniques::ALL.to_string().parse(), Ok(Techniques::ALL));
}

#[test]
fn an_unknown_or_empty_name_is_refused_with_the_names_that_exist() {
    let error = "singles,xwing".parse::<Techniques>().unwrap_err().to_string();
    assert!(
        error.starts_with("\"xwing\" is not a technique") && error.contains("x-wing"),
        "{error}"
    );
    assert!("singles,".parse::<Techniques>().is_err());
}

#[test]
fn techniques_are_tried_in_order_of_their_easiest_form() {
    assert!(Techniques::ALL.iter().map(Technique::rating).is_sorted());
}
