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

/// Grids of every small shape, the empty and the one-cell ones included.
fn random_grids() -> impl Iterator<Item = Grid<char>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let shapes = (0..12).flat_map(|width| (0..12).map(move |height| (width, height)));
    shapes.map(move |(width, height)| {
        Grid::from_fn(width, height, |_| rng.choice(['.', '#']).unwrap())
    })
}

#[test]
fn flips_swaps_and_mutable_views_move_the_right_cells() {
    for grid in random_grids() {
        let (across, down, last) =
            (grid.flip_horizontal(), grid.flip_vertical(), grid.size() - (1, 1));
        let (mut by_rows, mut by_cells, mut by_swaps) = (grid.clone(), grid.clone(), grid.clone());
        by_rows.rows_mut().for_each(<[_]>::reverse);
        by_cells.cells_mut().reverse();
        for at in grid.points() {
            assert_eq!(
                [across[Point::new(last.x - at.x, at.y)], down[Point::new(at.x, last.y - at.y)]],
                [grid[at]; 2]
            );
            if at < last - at {
                by_swaps.swap(at, last - at);
            }
        }
        assert_eq!((&by_rows, &by_cells, &by_swaps), (&across, &across.flip_vertical(), &by_cells));
    }
}

#[test]
fn regions_are_the_flood_fills() {
    for grid in &random_grids().collect::<Vec<_>>() {
        let regions = grid.regions();
        assert!(regions.is_sorted());
        assert_eq!(regions.concat().len(), grid.cells().len());
        for region in regions {
            let same = grid[region[0]];
            let fill =
                distances([region[0]], |&at| grid.neighbours(at).filter(|&to| grid[to] == same));
            assert_eq!(HashSet::<Point>::from_iter(region), fill.into_keys().collect());
        }
    }
}

#[test]
fn drawing_and_padding_undo_each_other() {
    for mut grid in random_grids().filter(|grid| !grid.cells().is_empty()) {
        for corner in [Point::ORIGIN, grid.bottom_right()] {
            grid[corner] = '#';
        }
        let moved = grid.find_all(|&c| c == '#').map(|at| at + (-5, 40));
        let picture = Grid::from_points(moved).unwrap().draw();
        let ragged: Vec<&str> = picture.lines().map(|line| line.trim_end_matches('.')).collect();
        assert_eq!(Grid::padded(&ragged.join("\n"), '.').unwrap(), grid);
    }
    assert_eq!(Grid::from_points([]).unwrap().draw(), "");
    assert!(Grid::from_points([Point::new(i64::MIN, 0), Point::new(i64::MAX, 0)]).is_err());
    assert!(
        Grid::padded("", ' ').is_err()
            && Grid::padded(&("\n".repeat(99_999) + &"#".repeat(99_999)), ' ').is_err()
    );
}

#[test]
fn a_byte_grid_agrees_with_a_grid_of_chars() {
    for grid in random_grids() {
        let text = grid.to_string();
        let Ok(plain) = ByteGrid::parse(&text, b".#") else {
            assert!(grid.cells().is_empty());
            continue;
        };
        assert_eq!(
            ByteGrid::ascii(&format!("\n {} ", text.replace('\n', "\t\n "))).unwrap(),
            plain
        );
        let framed = plain.with_border(b'!').with_border(b'?');
        for bytes in [&plain, &framed] {
            assert!(
                bytes
                    .find_all(|cell| cell == b'#')
                    .map(|index| bytes.point_of(index))
                    .eq(grid.find_all(|&c| c == '#'))
            );
            assert!(
                bytes
                    .rows()
                    .flatten()
                    .map(|&byte| char::from(byte))
                    .eq(grid.cells().iter().copied())
            );
            assert_eq!(
                [grid.size(), Point::new(-1, 0), Point::new(0, i64::MAX)]
                    .map(|at| bytes.index_of(at)),
                [None; 3]
            );
        }
        for at in grid.points() {
            let around = framed
                .neighbours(framed.index_of(at).unwrap())
                .map(|index| char::from(framed[index]));
            assert_eq!(around, at.neighbours().map(|to| *grid.get(to).unwrap_or(&'?')));
        }
    }
    for (text, place) in [
        ("", (1, 1)),
        ("..\n.x", (2, 2)),
        ("..\n...", (2, 3)),
        ("...\n.\n.", (2, 2)),
        (".é", (1, 2)),
    ] {
        let error = ByteGrid::parse(text, b".#").unwrap_err().downcast::<ParseError>().unwrap();
        assert_eq!(error.position(), Some(place), "{error}");
    }
}

#[test]
fn points_wrap_and_point_the_way() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..1000 {
        let (inside, size) = (Point::new(rng.i64(0..3), rng.i64(0..5)), Point::new(3, 5));
        let at = inside + (size.x * rng.i64(-9..9), size.y * rng.i64(-9..9));
        assert_eq!((at.wrap(size), Point::parse(&at.to_string()).unwrap()), (inside, at));
        assert_eq!(<(i64, i64)>::from(at.signum()), (at.x.clamp(-1, 1), at.y.clamp(-1, 1)));

        let cube = Point3::from((at.x, at.y, inside.x));
        let near = HashSet::from(cube.neighbours());
        assert!(
            near.len() == 6
                && near
                    .iter()
                    .all(|&to| to.manhattan(cube) == 1 && near.contains(&(cube * 2 + -to)))
        );
    }
    assert_eq!(Point::new(i64::MIN, i64::MAX).wrap(Point::new(1, 2)), Point::new(0, 1));
}
