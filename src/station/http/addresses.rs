//! Where the station listens, and by which addresses it can be found.

use std::net::{IpAddr, Ipv4Addr};

use crate::text::quote;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BindScope {
    ThisMachine,
    /// The station listens on every interface, or only on the address in `ZEITNOT_HOST`.
    Network,
}

#[derive(Debug, thiserror::Error)]
#[error("ZEITNOT_HOST: {} is not an IP address", quote(.0))]
pub struct NotAnAddress(String);

impl BindScope {
    pub fn hosted_if(is_hosted: bool) -> Self {
        if is_hosted { Self::Network } else { Self::ThisMachine }
    }

    pub(super) fn listens_on(self) -> Result<IpAddr, NotAnAddress> {
        match (self, std::env::var("ZEITNOT_HOST").ok().filter(|text| !text.is_empty())) {
            (Self::ThisMachine, _) => Ok(Ipv4Addr::LOCALHOST.into()),
            (Self::Network, None) => Ok(Ipv4Addr::UNSPECIFIED.into()),
            (Self::Network, Some(text)) => text.trim().parse().map_err(|_| NotAnAddress(text)),
        }
    }
}

/// Returns at least one address at which others can reach the station. The one most likely to work comes first.
pub fn found_at(listening: IpAddr) -> Vec<IpAddr> {
    if !listening.is_unspecified() {
        return vec![listening];
    }
    let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => Some(address),
        _ => None,
    });
    likeliest_first(own.collect()).into_iter().chain([Ipv4Addr::LOCALHOST]).map(IpAddr::from).collect()
}

/// Home routers hand out 192.168; 172 is mostly containers, and anything else mostly a VPN.
fn likeliest_first(mut addresses: Vec<Ipv4Addr>) -> Vec<Ipv4Addr> {
    addresses.sort_by_key(|address| [192, 10, 172].iter().take_while(|&&first| first != address.octets()[0]).count());
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_is_offered_before_containers_and_tunnels() {
        let [tunnel, container, home] = [[100, 64, 0, 2], [172, 17, 0, 1], [192, 168, 1, 5]].map(Ipv4Addr::from);
        assert_eq!(likeliest_first(vec![tunnel, container, home]), [home, container, tunnel]);
    }
}
