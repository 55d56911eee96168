//! A throwaway certificate authority.

use std::sync::Arc;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aws_lc_rs::digest;
use aws_lc_rs::signature::{
    ECDSA_P256_SHA256_ASN1_SIGNING, ECDSA_P384_SHA384_ASN1_SIGNING, EcdsaKeyPair,
    EcdsaSigningAlgorithm,
};
use rcgen::{
    BasicConstraints, Certificate, CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa,
    Issuer, KeyPair, PublicKeyData, SignatureAlgorithm, SigningKey,
};
use rustls::ServerConfig;
use rustls::pki_types::PrivateKeyDer;

use super::is_under_wine;

pub struct Authority {
    certificate: Certificate,
    issuer: Issuer<'static, Signer>,
}

/// A key that can sign with SHA-512 whatever its curve, as some proxies' CAs do.
struct Signer {
    key: KeyPair,
    /// The digest whose length is the curve's. ECDSA cuts a longer one down to it.
    sha512_as: Option<(&'static EcdsaSigningAlgorithm, &'static digest::Algorithm)>,
}

impl PublicKeyData for Signer {
    fn der_bytes(&self) -> &[u8] {
        self.key.der_bytes()
    }

    fn algorithm(&self) -> &'static SignatureAlgorithm {
        self.sha512_as.map_or(self.key.algorithm(), |_| &rcgen::PKCS_ECDSA_P521_SHA512)
    }
}

impl SigningKey for Signer {
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, rcgen::Error> {
        let Some((curve, length)) = self.sha512_as else { return self.key.sign(message) };
        let whole = digest::digest(&digest::SHA512, message);
        let cut = digest::Digest::import_less_safe(&whole.as_ref()[..length.output_len()], length);
        let key = EcdsaKeyPair::from_pkcs8(curve, &self.key.serialize_der()).unwrap();
        Ok(key.sign_digest(&cut.unwrap()).unwrap().as_ref().to_vec())
    }
}

impl Authority {
    pub fn new(name: &str) -> Self {
        // Wine refuses a good ECDSA signature now and then. An RSA key takes far longer to make.
        let algorithm =
            if is_under_wine() { &rcgen::PKCS_RSA_SHA256 } else { &rcgen::PKCS_ECDSA_P256_SHA256 };
        Self::with(name, Signer { key: KeyPair::generate_for(algorithm).unwrap(), sha512_as: None })
    }

    /// One that signs with ECDSA and SHA-512 on each of P-256, P-384 and P-521.
    pub fn with_sha512() -> [Self; 3] {
        [
            (
                &rcgen::PKCS_ECDSA_P256_SHA256,
                Some((&ECDSA_P256_SHA256_ASN1_SIGNING, &digest::SHA256)),
            ),
            (
                &rcgen::PKCS_ECDSA_P384_SHA384,
                Some((&ECDSA_P384_SHA384_ASN1_SIGNING, &digest::SHA384)),
            ),
            (&rcgen::PKCS_ECDSA_P521_SHA512, None),
        ]
        .map(|(curve, sha512_as)| {
            Self::with(
                "Company CA",
                Signer { key: KeyPair::generate_for(curve).unwrap(), sha512_as },
            )
        })
    }

    fn with(name: &str, signer: Signer) -> Self {
        let mut params = CertificateParams::default();
        params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        params.distinguished_name.push(DnType::CommonName, name);
        Self {
            certificate: params.self_signed(&signer.key).unwrap(),
            issuer: Issuer::new(params, signer),
        }
    }

    pub fn pem(&self) -> String {
        self.certificate.pem()
    }

    pub fn der(&self) -> Vec<u8> {
        self.certificate.der().to_vec()
    }

    /// A server for `host`, whose certificate was good for three days from `age` days ago.
    pub fn server(&self, host: &str, age: u32) -> Arc<ServerConfig> {
        self.altered_server(host, age, |_| {})
    }

    pub fn altered_server(
        &self,
        host: &str,
        age: u32,
        alter: fn(&mut CertificateParams),
    ) -> Arc<ServerConfig> {
        let (day, key) = (Duration::from_secs(86_400), KeyPair::generate().unwrap());
        let mut params = CertificateParams::new([host.to_owned()]).unwrap();
        params.not_before = rcgen::date_time_ymd(1970, 1, 1)
            + SystemTime::now().duration_since(UNIX_EPOCH).unwrap()
            - day * age;
        params.not_after = params.not_before + day * 3;
        params.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        alter(&mut params);
        let chain = vec![params.signed_by(&key, &self.issuer).unwrap().der().clone()];
        let key = PrivateKeyDer::try_from(key.serialize_der()).unwrap();
        let provider = Arc::new(rustls::crypto::aws_lc_rs::default_provider());
        let builder = ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .unwrap();
        Arc::new(builder.with_no_client_auth().with_single_cert(chain, key).unwrap())
    }
}
