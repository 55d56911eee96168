//! TLS failures in plain words. The library's own messages often hold a dump of its data.

use aoc_common::paths;
use rustls::CertificateError as Certificate;

/// The cause and the next step.
pub fn explain(error: &rustls::Error, host: &str) -> (String, String) {
    let cause = match error {
        rustls::Error::InvalidCertificate(fault) => {
            let (what, advice) = of_certificate(&by_platform_code(fault), host);
            return (format!("the certificate for {host} {what}"), advice);
        }
        rustls::Error::InvalidMessage(_) => "what answered does not speak TLS".into(),
        rustls::Error::PeerIncompatible(_) => {
            "what answered offers only outdated versions or ciphers".into()
        }
        rustls::Error::AlertReceived(alert) => {
            format!("what answered refused the handshake, with alert {}", u8::from(*alert))
        }
        rustls::Error::NoCertificatesPresented => "what answered has no certificate".into(),
        rustls::Error::General(words) => words.clone(),
        _ => "what answered broke the protocol".into(),
    };
    let advice = "Check HTTPS_PROXY: a proxy's own address usually starts with http://.";
    (format!("the TLS connection to {host} failed: {cause}"), advice.into())
}

fn of_certificate(fault: &Certificate, host: &str) -> (String, String) {
    let inspected = format!(
        "A company proxy may be inspecting the traffic. Get its CA certificate from whoever runs it, and\n\
         trust it with `{} login --ca-cert FILE`, or set AOC_CA_CERT. See docs/proxy.md.",
        paths::xtask()
    );
    let clock = "Check this computer's clock.";
    let reissue = "If a company proxy made it, tell whoever runs the proxy.";
    let (what, advice) = match fault {
        Certificate::UnknownIssuer | Certificate::BadSignature => {
            ("comes from an unknown issuer", &*inspected)
        }
        Certificate::NotValidForName | Certificate::NotValidForNameContext { .. } => {
            let advice = "Something else is answering for the site, such as a Wi-Fi login page.";
            return (format!("is for another host name than {host}"), advice.into());
        }
        Certificate::Expired | Certificate::ExpiredContext { .. } => ("has expired", clock),
        Certificate::NotValidYet | Certificate::NotValidYetContext { .. } => {
            ("is not valid yet", clock)
        }
        Certificate::Revoked => ("has been revoked", reissue),
        Certificate::UnsupportedSignatureAlgorithmContext { .. }
        | Certificate::UnsupportedSignatureAlgorithmForPublicKeyContext { .. } => {
            ("is signed with an algorithm that is not accepted, such as SHA-1", reissue)
        }
        Certificate::InvalidPurpose | Certificate::InvalidPurposeContext { .. } => {
            ("is not meant for a server", reissue)
        }
        Certificate::BadEncoding | Certificate::UnhandledCriticalExtension => {
            ("is malformed", reissue)
        }
        _ => (
            "is not trusted, because it or its issuer breaks the rules for certificates",
            &*inspected,
        ),
    };
    (what.into(), advice.into())
}

/// The verifiers of macOS and Windows report some common faults only as a code in their text.
fn by_platform_code(fault: &Certificate) -> Certificate {
    let Certificate::Other(other) = fault else { return fault.clone() };
    let codes = [
        ("-67843", Certificate::UnknownIssuer), // errSecNotTrusted
        ("-67818", Certificate::Expired),       // errSecCertificateExpired
        ("-67819", Certificate::NotValidYet),   // errSecCertificateNotValidYet
        ("-2146762486", Certificate::UnknownIssuer), // CERT_E_CHAINING
    ];
    let known = codes.into_iter().find(|(code, _)| other.to_string().contains(code));
    known.map_or_else(|| fault.clone(), |(_, meaning)| meaning)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn platform_codes_get_the_same_messages() {
        for (text, cause) in [
            ("not trusted: -67843", "unknown issuer"),
            ("no: -67818", "has expired"),
            ("(os error -2146762486)", "unknown issuer"),
            ("no: -1", "is not trusted"),
        ] {
            let other = rustls::OtherError(std::sync::Arc::new(std::io::Error::other(text)));
            assert!(explain(&Certificate::Other(other).into(), "host").0.contains(cause), "{text}");
        }
    }
}
