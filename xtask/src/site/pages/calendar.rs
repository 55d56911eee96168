use super::html::{Page, select};

/// Each open day with its stars, in order. `None` if the page has no calendar.
pub fn stars(page: &Page) -> Option<Vec<(u8, u8)>> {
    let calendar = *page.select(".calendar").first()?;
    // The drawn stars are there whether earned or not. Only the link's classes tell.
    let days = select(calendar, "a").into_iter().filter_map(|link| {
        let has = |wanted| link.value().classes().any(|class| class == wanted);
        let day = link
            .value()
            .classes()
            .find_map(|class| class.strip_prefix("calendar-day")?.parse().ok())?;
        Some((
            day,
            if has("calendar-verycomplete") { 2 } else { u8::from(has("calendar-complete")) },
        ))
    });
    let mut days: Vec<(u8, u8)> = days.collect();
    days.sort_unstable();
    days.dedup_by_key(|&mut (day, _)| day);
    Some(days)
}
