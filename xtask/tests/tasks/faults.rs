//! What the network and the site can do wrong. None of it may cost an input or store junk.

use crate::support::server::listen;
use crate::support::{COOKIE, INPUT, Player, Reply, each};

const FILE: &str = "inputs/2023/day07.txt";

#[test]
fn each_fault_is_named_and_the_old_input_stays() {
    let raw = |text: &str| Reply::Raw(text.into());
    let endless = [b"HTTP/1.1 200 OK\r\n\r\n".to_vec(), vec![b'1'; (16 << 20) + 1]].concat();
    let cases = [
        (Reply::text(200, ""), 1, "it is empty"),
        (Reply::text(200, "\0\0\0"), 1, "binary"),
        (Reply::text(200, "<!DOCTYPE html><p>Blocked"), 1, "HTML page"),
        (Reply::html("Blocked by policy"), 1, "HTML page"),
        (Reply::text(206, "123"), 1, "unrecognised (206"),
        (Reply::text(400, format!("Bad header: session={COOKIE}")), 1, "unrecognised (400"),
        (Reply::text(403, "No"), 1, "refused the request"),
        (Reply::text(407, "No"), 1, "proxy wants a login"),
        (Reply::text(404, "404 Not Found"), 1, "has no 2023 day 7"),
        (
            Reply::text(404, "Please don't repeatedly request this endpoint before it unlocks!"),
            1,
            "still locked",
        ),
        (
            Reply::redirect("https://127.0.0.1:1/portal?user=1"),
            1,
            "redirects to https://127.0.0.1:1, which is not followed",
        ),
        (Reply::new(429, "Retry-After: 3600\r\n", ""), 1, "a pause of 1h 0m"),
        (Reply::new(503, "Retry-After: Fri, 01 Jan 9999 00:00:00 GMT\r\n", ""), 1, "a pause of"),
        (raw("HTTP/1.1 200 OK\r\nContent-Length: 99999999999\r\n\r\n1"), 1, "16 MiB"),
        (Reply::Raw(endless), 1, "16 MiB"),
        (Reply::text(429, ""), 3, "limiting requests"),
        (Reply::text(503, ""), 3, "site is in trouble"),
        (raw(""), 3, "broke off"),
        (raw("HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n1234"), 3, "broke off"),
        (raw("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n12\r\n"), 3, "broke off"),
    ];
    each(cases, |(reply, tries, cause)| {
        let player = Player::new();
        player.write(FILE, "mine");
        player.site.script(vec![reply; tries]);
        player.run("fetch 2023 7 --force").shows(1, &[cause]).never("cookie");
        assert_eq!(
            (player.site.requests().len(), &*player.read(FILE).unwrap()),
            (tries, "mine"),
            "{cause}"
        );
    });
}

#[test]
fn a_500_may_be_anyones_fault() {
    let player = Player::new();
    player.site.script(vec![
        Reply::new(
            500,
            "Content-Type: text/html\r\n",
            "<h1>Internal Server Error</h1>"
        );
        3
    ]);
    player.run("fetch 2023 7").shows(1, &["the site failed", "can cause it too"]).never("rejected");
}

#[test]
fn a_passing_fault_is_tried_again_no_sooner_than_asked() {
    let player = Player::new();
    player.site.script([Reply::new(429, "Retry-After: 2\r\n", "")]);
    player.run("fetch 2023 7").shows(0, &["trying again in 2s"]);
    let requests = player.site.requests();
    assert!((requests[1].arrived - requests[0].arrived).as_secs() >= 2);
    assert_eq!(player.read(FILE).unwrap(), INPUT);
}

#[test]
fn a_drip_a_silence_and_a_closed_port_all_end() {
    let silent = listen(|mut stream| std::io::copy(&mut stream, &mut std::io::sink()).map(drop));
    // The port of a connection's near end has no listener, and stays taken.
    let connection = std::net::TcpStream::connect(("127.0.0.1", silent.port)).unwrap();
    let closed = connection.local_addr().unwrap().port();
    // Windows takes two seconds to report a refusal.
    each(
        [
            (None, "1", "timed out"),
            (Some(silent.port), "1", "timed out"),
            (Some(closed), "5", "cannot connect to 127.0.0.1"),
        ],
        |(port, timeout, cause)| {
            let mut player = Player::new();
            player.site.script(vec![Reply::Drip; 3]);
            player.point_at(port.unwrap_or(player.site.port)).set("AOC_TIMEOUT", timeout);
            player.run("fetch 2023 7").shows(1, &[cause]).never("cookie");
            assert_eq!(player.read(FILE), None);
        },
    );
}
