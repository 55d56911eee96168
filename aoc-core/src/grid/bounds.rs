use super::{Point, Point3};

/// The smallest box around some points. Both corners are inside it.
///
/// ```
/// use aoc_core::grid::{Point, Point3};
///
/// let bounds = Point::bounds([Point::new(3, -1), Point::new(0, 5)]).unwrap();
/// assert_eq!((bounds.min, bounds.max), (Point::new(0, -1), Point::new(3, 5)));
/// assert_eq!(bounds.size(), Point::new(4, 7));
///
/// let air = Point3::bounds([Point3::ORIGIN]).unwrap().grown(1);
/// assert!(air.contains(Point3::new(-1, 1, 0)) && !air.contains(Point3::new(2, 0, 0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds<P> {
    /// The least coordinate on each axis.
    pub min: P,
    /// The greatest.
    pub max: P,
}

macro_rules! bounds {
    ($point:ident: $($axis:ident)*) => {
        impl $point {
            /// The [`Bounds`] of `points`, or `None` if there are none.
            pub fn bounds(points: impl IntoIterator<Item = Self>) -> Option<Bounds<Self>> {
                let each = points.into_iter().map(|at| Bounds { min: at, max: at });
                each.reduce(|one, other| Bounds {
                    min: Self { $($axis: one.min.$axis.min(other.min.$axis)),* },
                    max: Self { $($axis: one.max.$axis.max(other.max.$axis)),* },
                })
            }
        }

        impl Bounds<$point> {
            /// Whether `at` is inside.
            pub fn contains(&self, at: $point) -> bool {
                $((self.min.$axis..=self.max.$axis).contains(&at.$axis))&&*
            }

            /// How many points it spans on each axis.
            pub fn size(&self) -> $point {
                $point { $($axis: self.max.$axis - self.min.$axis + 1),* }
            }

            /// With a `margin` added on every side.
            pub fn grown(&self, margin: i64) -> Self {
                let margin = $point { $($axis: margin),* };
                Self { min: self.min - margin, max: self.max + margin }
            }
        }
    };
}

bounds!(Point: x y);
bounds!(Point3: x y z);
