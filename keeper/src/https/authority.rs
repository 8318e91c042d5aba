//! The keeper's own certificate authority. A device that trusts it trusts it for the keeper's own hosts only.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use rcgen::{
    BasicConstraints, CertificateParams, CidrSubnet, DistinguishedName, DnType, ExtendedKeyUsagePurpose,
    GeneralSubtree, IsCa, Issuer, KeyPair, KeyUsagePurpose, NameConstraints, PKCS_ECDSA_P256_SHA256, date_time_ymd,
};
use rusqlite::OptionalExtension;
use rustls::pki_types::PrivatePkcs8KeyDer;

use super::{Identity, TlsError};
use crate::clock::{DAY_MS, Moment};
use crate::records::{Db, Json};
use crate::secrets;

/// With these there is always a name and an address in the constraints. A kind with none would be unconstrained.
const LOOPBACK: [&str; 2] = ["localhost", "127.0.0.1"];
/// The authority's own dates owe nothing to the calendar.
const YEARS: (i32, i32) = (2020, 2120);
/// A certificate reaches this far back and ahead, so either calendar may be a year out. Apple allows 825 days in all.
const DAYS_EACH_WAY: u64 = 400;
/// From December 2026 to 2100. Any other calendar has never been set, as on a Pi that starts in 1970.
const BELIEVABLE_WEEKS: RangeInclusive<i64> = 2970..=6783;

pub struct Authority {
    /// DNS names and then IP addresses.
    pub hosts: Vec<String>,
    /// As DER.
    pub certificate: Vec<u8>,
    key: KeyPair,
    /// When it was made, or the last copy was kept. It stands in for a calendar that is not to be believed.
    last_known: Moment,
}

impl Authority {
    /// A new name needs a new authority, and there are then words for the admin. A new address is not worth one.
    pub fn load_or_make(
        db: &Db,
        names: &[String],
        address: IpAddr,
        now: Moment,
    ) -> Result<(Authority, Option<String>), TlsError> {
        let query =
            "SELECT hosts, key, certificate, max(made_at, (SELECT ifnull(max(kept_at), 0) FROM copies)) FROM authority";
        let stored = db.query_row(query, [], |row| <(Json<Vec<String>>, Vec<u8>, Vec<u8>, Moment)>::try_from(row));
        let mut news = None;
        if let Some((Json(hosts), key, certificate, last_known)) = stored.optional().map_err(failed)? {
            let Some(new) = names.iter().find(|name| !hosts.contains(name)) else {
                let key = KeyPair::try_from(key).map_err(failed)?;
                return Ok((Authority { hosts, certificate, key, last_known }, None));
            };
            news = Some(format!(
                "The keeper has a new name, {new}, and so a new certificate. Each device must trust it again, at /trust."
            ));
        }
        let mut hosts: Vec<String> = Vec::new();
        for host in names.iter().cloned().chain(LOOPBACK.map(String::from)).chain([address.to_string()]) {
            if !hosts.contains(&host) {
                hosts.push(host);
            }
        }
        let key = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256).map_err(failed)?;
        let mut made = Authority { hosts, certificate: Vec::new(), key, last_known: now };
        made.certificate = made.own_terms().self_signed(&made.key).map_err(failed)?.der().to_vec();
        let insert = "REPLACE INTO authority (id, hosts, key, certificate, made_at) VALUES (1, ?1, ?2, ?3, ?4)";
        db.execute(insert, (Json(&made.hosts), made.key.serialized_der(), &made.certificate, now)).map_err(failed)?;
        Ok((made, news))
    }

    /// What a device lists it as. Devices choose among authorities by name, so no two have the same.
    pub fn name(&self) -> String {
        format!("Little Isles {}", data_encoding::HEXUPPER.encode(&secrets::hash(self.key.public_key_raw())[..3]))
    }

    /// SHA-256, in pairs of digits as devices show it.
    pub fn fingerprint(&self) -> String {
        secrets::hash(&self.certificate).map(|byte| format!("{byte:02X}")).join(" ")
    }

    /// Weeks since 1970.
    pub fn week_of(&self, now: Moment) -> u64 {
        let weeks = [now, self.last_known].map(|moment| moment.0 / (7 * DAY_MS));
        weeks.into_iter().find(|week| BELIEVABLE_WEEKS.contains(week)).unwrap_or(*BELIEVABLE_WEEKS.start()) as u64
    }

    /// A certificate for all the hosts, with a key of its own. Neither is ever written down.
    pub fn issue(&self, week: u64) -> Result<Identity, TlsError> {
        let mut terms = CertificateParams::new(self.hosts.clone()).map_err(failed)?;
        let day = |number: u64| date_time_ymd(1970, 1, 1) + std::time::Duration::from_millis(number * DAY_MS as u64);
        (terms.not_before, terms.not_after) = (day(week * 7 - DAYS_EACH_WAY), day(week * 7 + DAYS_EACH_WAY));
        terms.distinguished_name = common_name("Little Isles keeper");
        terms.is_ca = IsCa::ExplicitNoCa;
        terms.key_usages = vec![KeyUsagePurpose::DigitalSignature];
        terms.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        terms.use_authority_key_identifier_extension = true;
        let key = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256).map_err(failed)?;
        let certificate = terms.signed_by(&key, &Issuer::new(self.own_terms(), &self.key)).map_err(failed)?;
        Ok((vec![certificate.into()], PrivatePkcs8KeyDer::from(key.serialize_der()).into()))
    }

    fn own_terms(&self) -> CertificateParams {
        let subtree = |host: &String| match host.parse::<IpAddr>() {
            Ok(address) => GeneralSubtree::IpAddress(CidrSubnet::from_addr_prefix(
                address,
                if address.is_ipv4() { 32 } else { 128 },
            )),
            Err(_) => GeneralSubtree::DnsName(host.clone()),
        };
        let mut terms = CertificateParams::default();
        (terms.not_before, terms.not_after) = (date_time_ymd(YEARS.0, 1, 1), date_time_ymd(YEARS.1, 1, 1));
        terms.distinguished_name = common_name(&self.name());
        terms.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
        terms.key_usages = vec![KeyUsagePurpose::KeyCertSign];
        terms.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        let permitted_subtrees = self.hosts.iter().map(subtree).collect();
        terms.name_constraints = Some(NameConstraints { permitted_subtrees, excluded_subtrees: Vec::new() });
        terms
    }
}

fn common_name(words: &str) -> DistinguishedName {
    let mut name = DistinguishedName::new();
    name.push(DnType::CommonName, words);
    name
}

fn failed(error: impl ToString) -> TlsError {
    TlsError::Making(error.to_string())
}
