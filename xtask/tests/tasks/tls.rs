use crate::support::authority::Authority;
use crate::support::server::Server;
use crate::support::{COOKIE, Player, each, utf16};

#[test]
fn a_bad_certificate_stops_everything_before_the_request() {
    let cases = [
        (
            false,
            "127.0.0.1",
            1,
            &["unknown issuer", "proxy may be inspecting", "login --ca-cert FILE"][..],
        ),
        (true, "other.invalid", 1, &["another host name"]),
        (true, "127.0.0.1", 30, &["expired"]),
    ];
    each(cases, |(trusted, host, age, phrases)| {
        let mut player = Player::new();
        let stranger = Authority::new("Stranger");
        let server =
            Server::start(if trusted { &player.authority } else { &stranger }.server(host, age));
        player
            .point_at(server.port)
            .run("fetch 2023 7")
            .shows(1, phrases)
            .never("cookie")
            .never("trying again");
        assert!(server.requests().is_empty());
    });
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_roots_count_with_or_without_extra_ones() {
    let mut player = Player::new();
    let (ours, other) = (player.path("../ca.pem"), player.path("../system.pem"));
    player
        .set("SSL_CERT_FILE", ours)
        .set("AOC_CA_CERT", other)
        .run("fetch 2023 7")
        .shows(0, &["Saved"]);
    player.unset("AOC_CA_CERT").run("fetch 2023 8").shows(0, &["Saved"]);
}

#[test]
fn a_ca_file_is_taken_however_it_was_exported() {
    let forms: [fn(&Authority) -> Vec<u8>; 4] = [
        Authority::der,
        |ca| {
            format!("Bag Attributes\n{}\nsubject=Ours\n{}", Authority::new("Other").pem(), ca.pem())
                .into()
        },
        |ca| utf16(&ca.pem().replace("\r\n", "\n").replace('\n', "\r\n")),
        |ca| format!("\u{feff}  {}", ca.pem().replace('\n', "\n  ")).into(),
    ];
    each(forms, |form| {
        let mut player = Player::new();
        player.write("company.crt", form(&player.authority));
        player.unset("AOC_CA_CERT").run("fetch 2023 7 --ca-cert company.crt").shows(0, &["Saved"]);
    });
}

#[test]
fn a_file_with_no_certificate_is_an_error() {
    let player = Player::new();
    let key = rcgen::KeyPair::generate().unwrap();
    let hollow = "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n";
    for bytes in
        [Vec::new(), "hello".into(), hollow.into(), key.serialize_pem().into(), key.serialize_der()]
    {
        player.write("bad.pem", bytes);
        player.run("fetch 2023 7 --ca-cert bad.pem").shows(1, &["bad.pem", "no certificate"]);
    }
    player.run("fetch 2023 7 --ca-cert absent.pem").shows(1, &["absent.pem, named by --ca-cert"]);
    assert!(player.site.requests().is_empty());
}

#[test]
fn login_remembers_the_ca_and_can_keep_the_cookie() {
    let mut player = Player::anonymous();
    player.run_with("login", COOKIE).shows(0, &["Logged in"]);
    player.unset("AOC_CA_CERT").run("fetch 2023 7").shows(1, &["unknown issuer"]);
    player.run("login --ca-cert ../ca.pem").shows(0, &["Logged in"]);
    player.run("fetch 2023 7").shows(0, &["Saved"]);
    player.run("doctor").shows(0, &["1 more from", "settings.toml", "logged in as Test Player"]);
}

#[test]
fn the_base_url_cannot_leave_loopback_or_https() {
    let mut player = Player::new();
    let port = player.site.port;
    // Were the check to fail, these would still go nowhere but to our own port.
    player.set("HTTPS_PROXY", format!("http://127.0.0.1:{port}"));
    for url in [
        &format!("http://127.0.0.1:{port}"),
        "https://other.invalid",
        "https://127.0.0.1.other.invalid",
        "https://localhost@other.invalid",
        "nonsense",
    ] {
        player.set("AOC_BASE_URL", url).run("fetch 2023 7").shows(1, &["loopback host"]);
    }
}
