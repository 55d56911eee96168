use std::io::Write;

use rcgen::CertificateParams;

use crate::support::authority::Authority;
use crate::support::server::{Server, listen};
use crate::support::{COOKIE, Player, each, is_under_wine, utf16};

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

#[test]
fn a_ca_may_sign_with_sha_512_on_any_curve() {
    // Wine cannot verify such a signature.
    if is_under_wine() {
        return;
    }
    each(Authority::with_sha512(), |company| {
        let mut player = Player::new();
        let inspector = Server::start(company.server("127.0.0.1", 1));
        player.write("company.pem", company.pem());
        player.point_at(inspector.port).run("fetch 2023 7").shows(1, &["unknown issuer"]);
        player.run("fetch 2023 7 --ca-cert company.pem").shows(0, &["Saved"]);
    });
}

#[test]
fn no_failure_is_a_dump_of_the_librarys_data() {
    let mut player = Player::new();
    let alterations: [fn(&mut CertificateParams); 2] = [
        |leaf| leaf.extended_key_usages = vec![rcgen::ExtendedKeyUsagePurpose::ClientAuth],
        |leaf| leaf.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained),
    ];
    let servers = alterations
        .map(|alter| Server::start(player.authority.altered_server("127.0.0.1", 1, alter)));
    let answering = |bytes: &'static [u8]| {
        listen(move |mut stream| {
            stream.write_all(bytes)?;
            std::io::copy(&mut stream, &mut std::io::sink()).map(drop)
        })
    };
    let plain = answering(b"HTTP/1.1 400 Bad Request\r\n\r\n");
    let alert = answering(&[21, 3, 3, 0, 2, 2, 40]);
    let mut cases = vec![(plain.port, "does not speak TLS"), (alert.port, "alert 40")];
    // Other systems' verifiers have their own findings.
    if cfg!(target_os = "linux") {
        cases.extend([
            (servers[0].port, "the certificate for"),
            (servers[1].port, "breaks the rules"),
        ]);
    }
    for (port, cause) in cases {
        let done = player.point_at(port).run("fetch 2023 7");
        done.shows(1, &[cause]);
        let camel_case = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
        assert!(!done.err.as_bytes().windows(2).any(camel_case), "{}", done.err);
    }
}
