//! The site's markup, around an invented puzzle.

use super::Reply;

/// The sum and the product of the lines of `INPUT`.
pub const ANSWERS: [&str; 2] = ["41", "-2100"];

pub const RIGHT: &str =
    r#"That's the right answer!  You are <span class="day-success">one gold star</span> closer."#;
pub const TOO_LOW: &str = "That's not the right answer; your answer is too low.  Please wait one minute before trying again.";
pub const WRONG_LEVEL: &str =
    "You don't seem to be solving the right level.  Did you already complete it?";

pub const CALENDAR: &str = r#"<pre class="calendar"><span class="calendar-day4">4<script>var server_eta = 99;</script></span>
<a href="/2024/day/3" class="calendar-day3"><span class="calendar-day">3</span><span class="calendar-mark-complete">*</span></a>
<a href="/2024/day/2" class="calendar-day2 calendar-complete"><span class="calendar-mark-verycomplete">*</span></a>
<a href="/2024/day/1" class="calendar-day1 calendar-verycomplete">1</a></pre>"#;

const PART_1: &str = r#"<style>p { color: red }</style><script>alert("no")</script>
<article class="day-desc"><h2>--- Day 3: Lantern Ledger ---</h2><p>The elves keep a <a href="/2015/day/1">ledger</a
> of lanterns &amp; wicks, where 2 > 1 and <span title="hidden">every</span> line is <em>one night</em>.<br/>Mind the *stars*.
It goes on at some length, so that a terminal of the usual width has no choice but to wrap this paragraph somewhere.</p>
<ul><li>A gain is <code>5</code>.<ul><li>Even a small one.</li></ul></li><li>A loss is <code>&lt;0</code>.</li></ul>
<pre><code>  2
<em>3</em>&#32;
4
</code></pre>
<p>Your puzzle answer was <code>in the story</code>. The first two make <em><code>5</code></em>, and all make <code><em>9</em></code>.</p>
<p><em>What is the <code>total</code>?</em></p>
<pre><code>"""'''\ ```	x</code></pre>
</article>"#;

const PART_2: &str = r#"<article class="day-desc"><h2 id="part2">--- Part Two ---</h2><p>Now multiply: <code><em>24</em></code>.</p></article>"#;

pub fn page(logged_in: bool, main: &str) -> String {
    let header = match logged_in {
        true => {
            r#"<a href="/2023/auth/logout">[Log Out]</a><div class="user">Test Player <a class="supporter-badge">(AoC++)</a> <span class="star-count">26*</span></div>"#
        }
        false => r#"<a href="/2023/auth/login">[Log In]</a>"#,
    };
    format!(
        "<!DOCTYPE html>\n<html><head><title>Stand-in</title></head><body><header>{header}</header><main>{main}</main></body></html>"
    )
}

pub fn puzzle(stars: usize) -> String {
    let [first, second] =
        ANSWERS.map(|answer| format!("<p>Your puzzle answer was <code>{answer}</code>.</p>"));
    let form = r#"<form method="post"><input type="hidden" name="level" value="1"/></form><p>Your input is <code class="puzzle-input">abc</code>.</p>"#;
    match stars {
        0 => format!("{PART_1}{form}"),
        1 => format!(
            r#"{PART_1}{first}<p class="day-success">The first half of this puzzle is complete!</p>{PART_2}{form}"#
        ),
        _ => format!(
            r#"{PART_1}{first}{PART_2}{second}<p class="day-success">Both parts of this puzzle are complete!</p>"#
        ),
    }
}

/// The last day once its one answer is in, with `ending` after the second article.
pub fn last_day(ending: &str) -> Reply {
    let main = format!(
        r#"{PART_1}<p>Your puzzle answer was <code>41</code>.</p>{PART_2}{ending}<form><input type="hidden" name="answer" value="0"/></form>"#
    );
    Reply::html(page(true, &main))
}

pub fn verdict(message: &str) -> Reply {
    Reply::html(page(
        true,
        &format!("<article><p>{message} <a href=\"/2023/day/3\">[Return]</a></p></article>"),
    ))
}
