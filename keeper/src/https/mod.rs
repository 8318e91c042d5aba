//! TLS on the game's port: with a certificate that the admin gives, or one from the keeper's own authority.

mod authority;
pub mod trust;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustls::ServerConfig;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName};
use tokio_rustls::TlsAcceptor;
use webpki::EndEntityCert;

pub use self::authority::Authority;
use crate::clock::Clock;
use crate::records::Db;
use crate::secrets::{self, Digest};
use crate::{Config, links, lock};

#[derive(Clone, Default)]
pub enum Tls {
    #[default]
    Off,
    /// PEM files, which are read again each minute.
    Given { certificate: PathBuf, key: PathBuf },
    /// For this machine's address and `.local` name, and for `names`, as [`crate::tidy_host_name`] gives them.
    Own { names: Vec<String> },
}

/// Each reads as a sentence that says what to do.
#[derive(Debug, thiserror::Error)]
pub enum TlsError {
    #[error("{} cannot be used for HTTPS: {}. Give the keeper a PEM file that it may read.", .0.display(), .1)]
    File(PathBuf, String),
    #[error("The key does not fit the certificate: {0}. Give --certificate and --key a pair.")]
    Pair(#[from] rustls::Error),
    #[error("The keeper could not make its certificate: {0}. Check its disk, or start it without --https.")]
    Making(String),
}

pub struct Https {
    tls: Tls,
    pub authority: Option<Authority>,
    current: Mutex<Option<Current>>,
}

struct Current {
    /// The hash of what it was made from.
    source: Digest,
    certificate: CertificateDer<'static>,
    config: Arc<ServerConfig>,
}

impl Https {
    /// With words for the admin, if devices must trust the keeper anew.
    pub fn new(config: &Config, db: &Db) -> Result<(Https, Option<String>), TlsError> {
        let (authority, news) = match &config.tls {
            Tls::Own { names } => {
                let names: Vec<String> = names.iter().cloned().chain(links::local_name()).collect();
                let (authority, news) =
                    Authority::load_or_make(db, &names, links::own_address(config.listen), config.clock.moment())?;
                (Some(authority), news)
            }
            _ => (None, None),
        };
        let https = Https { tls: config.tls.clone(), authority, current: Mutex::default() };
        https.renew(&config.clock)?;
        Ok((https, news))
    }

    /// `None` while HTTPS is off.
    pub fn acceptor(&self) -> Option<TlsAcceptor> {
        lock(&self.current).as_ref().map(|current| current.config.clone().into())
    }

    /// Whether the certificate is good for this name or address.
    pub fn covers(&self, host: &str) -> bool {
        self.read_certificate(|ours| ours.verify_is_valid_for_subject_name(&ServerName::try_from(host).ok()?).ok())
            .is_some()
    }

    /// The first name in the certificate that another device could use.
    pub fn first_name(&self) -> Option<String> {
        self.read_certificate(|ours| ours.valid_dns_names().find_map(links::tidy_host_name))
    }

    fn read_certificate<T>(&self, read: impl FnOnce(&EndEntityCert) -> Option<T>) -> Option<T> {
        read(&EndEntityCert::try_from(&lock(&self.current).as_ref()?.certificate).ok()?)
    }

    /// Connections that are open keep the certificate that they began with.
    pub fn renew(&self, clock: &Clock) -> Result<(), TlsError> {
        if let Tls::Given { certificate, key } = &self.tls {
            let (chain_text, key_text) = (read(certificate)?, read(key)?);
            self.replace_if_new(secrets::hash([&chain_text[..], &key_text].concat()), || {
                let chain: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(&chain_text).collect();
                let chain = chain.ok().filter(|chain| !chain.is_empty());
                Ok((
                    chain.ok_or_else(|| unfit(certificate, "it holds no certificate"))?,
                    PrivateKeyDer::from_pem_slice(&key_text).map_err(|_| unfit(key, "it holds no private key"))?,
                ))
            })
        } else if let Some(authority) = &self.authority {
            let week = authority.week_of(clock.moment());
            self.replace_if_new(secrets::hash(week.to_le_bytes()), || authority.issue(week))
        } else {
            Ok(())
        }
    }

    fn replace_if_new(
        &self,
        source: Digest,
        make: impl FnOnce() -> Result<Identity, TlsError>,
    ) -> Result<(), TlsError> {
        if lock(&self.current).as_ref().is_none_or(|current| current.source != source) {
            let (chain, key) = make()?;
            let config = ServerConfig::builder_with_provider(ciphers())
                .with_safe_default_protocol_versions()?
                .with_no_client_auth()
                .with_single_cert(chain.clone(), key)?;
            *lock(&self.current) = Some(Current { source, certificate: chain[0].clone(), config: config.into() });
        }
        Ok(())
    }
}

/// A chain of at least one certificate, and the key of the first.
type Identity = (Vec<CertificateDer<'static>>, PrivateKeyDer<'static>);

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but the keeper has it already")]
fn ciphers() -> Arc<CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

fn read(file: &Path) -> Result<Vec<u8>, TlsError> {
    std::fs::read(file).map_err(|error| unfit(file, error))
}

fn unfit(file: &Path, why: impl ToString) -> TlsError {
    TlsError::File(file.into(), why.to_string())
}
