use serde_json::Value;

use super::html::one_line;

pub struct Member {
    pub name: String,
    pub score: u64,
    pub stars: u64,
    /// The stars of each day, from day 1.
    pub days: [usize; 25],
    last_star: u64,
}

/// The members, the best first. `None` if this is no leaderboard.
pub fn members(board: &Value) -> Option<Vec<Member>> {
    let members = board.get("members")?.as_object()?.iter().map(|(id, member)| {
        let name = member["name"].as_str().map(one_line).filter(|name| !name.is_empty());
        let stars_on = |day: usize| {
            member["completion_day_level"][day.to_string()]
                .as_object()
                .map_or(0, serde_json::Map::len)
        };
        Some(Member {
            name: name.unwrap_or_else(|| format!("(anonymous user #{})", one_line(id))),
            score: number(&member["local_score"])?,
            stars: number(&member["stars"])?,
            days: std::array::from_fn(|index| stars_on(index + 1)),
            last_star: number(&member["last_star_ts"]).unwrap_or_default(),
        })
    });
    let mut members: Vec<Member> = members.collect::<Option<_>>()?;
    members
        .sort_by_key(|member| (std::cmp::Reverse((member.score, member.stars)), member.last_star));
    Some(members)
}

/// Older boards write their numbers as strings.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
