use aoc_core::prelude::*;

fn grid() -> Grid<char> {
    Grid::chars("abc\ndef").unwrap()
}

#[test]
fn both_axes_are_checked() {
    for (x, y) in [(3, 0), (-1, 1), (0, 2), (0, -1), (i64::MIN, 0), (0, i64::MAX)] {
        assert_eq!(grid().get(Point::new(x, y)), None);
    }
    assert_eq!(grid()[grid().bottom_right()], 'f');
}

#[test]
#[should_panic(expected = "3,0 is outside the 3×2 grid")]
fn indexing_outside_says_where() {
    grid()[Point::new(3, 0)] = 'x';
}

#[test]
fn views_and_neighbours() {
    let grid = grid();
    let letters = |points: Vec<Point>| points.into_iter().map(|at| grid[at]).collect::<String>();
    let b = grid.find('b').unwrap();
    assert_eq!(letters(grid.neighbours(b).collect()), "cea");
    assert_eq!(letters(grid.neighbours8(b).collect()), "cfeda");
    assert_eq!(letters(grid.ray(Point::new(-1, 1), Direction::Right).collect()), "def");
    assert_eq!(letters(grid.ray(b, Point::ORIGIN).collect()), "");
    assert_eq!(letters(grid.find_all(|&c| c > 'b').collect()), "cdef");
    assert_eq!(grid.columns().map(String::from_iter).collect::<Vec<_>>(), ["ad", "be", "cf"]);
    assert_eq!(grid.rotate_right().to_string(), "da\neb\nfc");
    assert_eq!(format!("{:2}", grid.map(|&c| c as u8 - b'a')), " 0 1 2\n 3 4 5");
    assert!(grid.points().is_sorted());
}

#[test]
fn a_grid_may_change_while_its_points_are_walked() {
    let mut grid = Grid::filled(2, 2, 0);
    for at in grid.points() {
        for next in grid.neighbours8(at) {
            grid[next] += 1;
        }
    }
    assert_eq!(grid.cells(), [3; 4]);
}

#[test]
fn turns_and_steps_agree() {
    for direction in Direction::ALL {
        let step = Point::from(direction);
        assert_eq!(Point::from(direction.turn_right()), Point::new(-step.y, step.x));
        assert_eq!(direction.turn_left().turn_right(), direction);
        assert_eq!(Point::ORIGIN + direction.reverse(), Point::ORIGIN - direction);
        assert_eq!(
            [direction.arrow(), direction.letter()].map(Direction::from_char),
            [Some(direction); 2]
        );
    }
}

#[test]
fn spaces_are_cells_except_among_digits() {
    assert_eq!(Grid::chars(" é\n# ").unwrap().cells(), [' ', 'é', '#', ' ']);
    assert_eq!(Grid::digits("\n  12 \n\t34\n\n").unwrap(), Grid::digits("12\n34").unwrap());
}

#[test]
fn faults_are_located() {
    for (text, place) in [
        ("", (1, 1)),
        ("12\n345", (2, 3)),
        ("12\n3", (2, 2)),
        ("\n 12\n 3é", (3, 3)),
        ("1/", (1, 2)),
    ] {
        let error = Grid::digits(text).unwrap_err().downcast::<ParseError>().unwrap();
        assert_eq!(error.position(), Some(place), "{error}");
    }
}
