use crate::support::authority::Authority;
use crate::support::proxy::Proxy;
use crate::support::server::Server;
use crate::support::{COOKIE, Player, each};

/// Wants the login `me` with the password `p@ss:w/rd`.
fn wants_login(head: &str) -> Option<u16> {
    (!head.contains("Basic bWU6cEBzczp3L3Jk")).then_some(407)
}

fn behind(player: &mut Player, name: &'static str, login: &str, proxy: &Proxy) {
    player.unset("NO_PROXY").set(name, format!("http://{login}127.0.0.1:{}", proxy.port));
}

#[test]
fn the_variables_work_in_either_case_and_the_proxy_sees_no_cookie() {
    each([("HTTPS_PROXY", "NO_PROXY"), ("https_proxy", "no_proxy")], |(through, around)| {
        let mut player = Player::new();
        let proxy = Proxy::start(player.site.port, |_| None);
        behind(&mut player, through, "", &proxy);
        player.run("fetch 2023 7").shows(0, &["Saved"]);
        player.set(around, "other.invalid, 127.0.0.1").run("fetch 2023 8").shows(0, &["Saved"]);
        let [head] = &proxy.heads()[..] else { panic!("{:?}", proxy.heads()) };
        assert!(head.starts_with("CONNECT 127.0.0.1:") && !head.contains(COOKIE));
    });
}

#[test]
fn a_login_is_unescaped_and_never_shown() {
    let mut player = Player::new();
    let proxy = Proxy::start(player.site.port, wants_login);
    behind(&mut player, "HTTPS_PROXY", "me:p%40ss%3Aw%2Frd@", &proxy);
    player
        .run("doctor")
        .shows(0, &[&format!("Proxy      127.0.0.1:{}", proxy.port), "logged in"])
        .never("p%40")
        .never("p@ss");
    assert!(!player.site.requests()[0].head.contains("Basic"));

    behind(&mut player, "HTTPS_PROXY", "me:hunter2@", &proxy);
    player.run("fetch 2023 7").shows(1, &["wants a login", "407"]).never("hunter2").never("cookie");
    assert_eq!(proxy.heads().len(), 2);
}

#[test]
fn a_setting_that_cannot_be_read_is_not_passed_over() {
    let mut player = Player::new();
    let proxy = Proxy::start(player.site.port, wants_login);
    for login in ["me:p@hunter2@", "me:hunter2/x@", "me:hunter2 x@", "me:hunter2#@"] {
        behind(&mut player, "HTTPS_PROXY", login, &proxy);
        player
            .run("doctor")
            .shows(1, &["HTTPS_PROXY is not a proxy's address", "%-escaped"])
            .never("hunter2");
    }
    player
        .set("HTTPS_PROXY", format!("socks5://127.0.0.1:{}", proxy.port))
        .run("fetch 2023 7")
        .shows(1, &["SOCKS"]);
    assert!(player.site.requests().is_empty());
}

#[test]
fn a_refusal_and_an_unknown_name_are_the_proxys_faults() {
    let mut player = Player::new();
    let proxy = Proxy::start(player.site.port, |_| Some(403));
    behind(&mut player, "HTTPS_PROXY", "", &proxy);
    player
        .run("fetch 2023 7")
        .shows(1, &["the proxy 127.0.0.1:", "refused to connect"])
        .never("cookie");
    // No DNS label can be this long, so the look-up fails without leaving the machine.
    player.set("HTTPS_PROXY", format!("http://{}.invalid:3128", "a".repeat(70)));
    player.run("fetch 2023 7").shows(1, &["DNS has no address for the proxy"]).never("cookie");
}

/// The path that docs/proxy.md describes.
#[test]
fn behind_an_inspecting_proxy_the_message_leads_to_a_working_fetch() {
    let mut player = Player::anonymous();
    let company = Authority::new("Company CA");
    let inspector = Server::start(company.server("127.0.0.1", 1));
    let proxy = Proxy::start(inspector.port, |_| None);
    behind(player.unset("AOC_CA_CERT"), "HTTPS_PROXY", "", &proxy);

    player.run_with("login", COOKIE).shows(1, &["proxy may be inspecting", "login --ca-cert FILE"]);
    player.run("doctor").shows(1, &["unknown issuer", "there is no session cookie"]);
    assert!(inspector.requests().is_empty());
    player.write("company.pem", company.pem());
    player.run_with("login --ca-cert company.pem", COOKIE).shows(0, &["Logged in as Test Player"]);
    player.run("fetch 2023 17").shows(0, &["Saved"]);
}

#[test]
fn an_empty_variable_hides_no_other() {
    // Windows has one variable for both letter cases.
    let names = if cfg!(windows) { ["ALL_PROXY"; 2] } else { ["https_proxy", "all_proxy"] };
    each(names, |name| {
        let mut player = Player::new();
        let proxy = Proxy::start(player.site.port, |_| None);
        behind(player.set("HTTPS_PROXY", "").set("ALL_PROXY", ""), name, "", &proxy);
        player.run("doctor").shows(0, &[&format!("Proxy      127.0.0.1:{}", proxy.port)]);
        assert_eq!(proxy.heads().len(), 1);
        player.set("NO_PROXY", "").set("no_proxy", "127.0.0.1");
        player.run("doctor").shows(0, &["Proxy      none"]);
        assert_eq!(proxy.heads().len(), 1);
    });
}

#[test]
fn a_proxy_that_is_not_needed_is_not_refused() {
    each(["socks://127.0.0.1:1", "SOCKS5h://127.0.0.1:1", "http://a b"], |setting| {
        let mut player = Player::new();
        player.set("HTTPS_PROXY", setting).run("fetch 2023 7").shows(0, &["Saved"]);
        player.set("NO_PROXY", "*").run("doctor").shows(0, &["Proxy      none"]);
        let cause = if setting.starts_with("http") { "not a proxy's address" } else { "SOCKS" };
        player.unset("NO_PROXY").run("fetch 2023 8").shows(1, &[cause]);
    });
}

#[test]
fn the_time_out_also_governs_a_slow_tunnel() {
    let mut player = Player::new();
    let proxy = Proxy::start(player.site.port, |_| {
        std::thread::sleep(std::time::Duration::from_millis(1500));
        None
    });

    behind(player.set("AOC_TIMEOUT", "120"), "HTTPS_PROXY", "", &proxy);
    player.run("fetch 2023 7").shows(0, &["Saved"]).never("trying again");
    player.set("AOC_TIMEOUT", "1").run("submit 2023 7 1 41").shows(1, &["timed out"]);
}

#[test]
fn a_direct_connection_that_fails_names_the_proxies_that_are_not_followed() {
    // One listener is gone at once, and the other takes the connection and says nothing.
    let bind = || std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let silent = bind();
    let ports = [bind().local_addr().unwrap().port(), silent.local_addr().unwrap().port()];
    each(ports, |port| {
        let mut player = Player::new();
        player.point_at(port).set("AOC_TIMEOUT", "4");
        player.run("submit 2023 3 1 41").shows(1, &["SOCKS", "PAC file", "HTTPS_PROXY"]);
    });
}
