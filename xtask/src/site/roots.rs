//! Trust roots beyond the system's. They add to it, and nothing turns verification off.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_common::{paths, text};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

use crate::home::settings::{self, Settings};

pub struct Roots {
    pub file: PathBuf,
    /// Where the file was named.
    pub source: String,
    pub certificates: Vec<reqwest::Certificate>,
}

/// The roots in the file that `--ca-cert`, or else `AOC_CA_CERT`, or else the settings name.
pub fn extra(flag: Option<&Path>, settings: &Settings) -> Result<Option<Roots>> {
    let named = [
        (flag.map(Path::to_owned), "--ca-cert".to_owned()),
        (paths::from_variable("AOC_CA_CERT"), "AOC_CA_CERT".to_owned()),
        (settings.ca_cert(), settings::path()?.display().to_string()),
    ];
    let Some((file, source)) = named.into_iter().find_map(|(file, source)| Some((file?, source)))
    else {
        return Ok(None);
    };
    let certificates = read(&file)
        .with_context(|| format!("cannot use the CA file {}, named by {source}", file.display()))?;
    Ok(Some(Roots { file, source, certificates }))
}

fn read(file: &Path) -> Result<Vec<reqwest::Certificate>> {
    let advice = "export the CA's certificate as PEM (Base-64) or DER";
    let bytes = text::read_file_or_pipe(file)?;
    let found: Vec<CertificateDer> = match text::decode(&bytes) {
        Ok(pem) => {
            // Pasting from a web page indents the lines.
            let pem: String =
                text::normalise(&pem).lines().flat_map(|line| [line.trim(), "\n"]).collect();
            CertificateDer::pem_slice_iter(pem.as_bytes())
                .collect::<Result<_, _>>()
                .ok()
                .with_context(|| format!("its PEM is damaged; {advice}"))?
        }
        Err(_) => vec![bytes.into()],
    };
    // A company's bundle may hold an oddity beside the root that is needed.
    let usable =
        found.into_iter().filter(|der| rustls::RootCertStore::empty().add(der.clone()).is_ok());
    let certificates: Vec<_> =
        usable.map(|der| reqwest::Certificate::from_der(&der)).collect::<Result<_, _>>()?;
    ensure!(!certificates.is_empty(), "it holds no certificate; {advice}");
    Ok(certificates)
}
