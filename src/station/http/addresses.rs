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
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let own =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some((interface.name.as_str(), address))
            }
            _ => None,
        });
    likeliest_first(own.collect()).chain([Ipv4Addr::LOCALHOST]).map(IpAddr::from).collect()
}

/// Sorts the addresses of named adapters. Those of virtual machines, containers and tunnels come last. Of the others,
/// home routers hand out 192.168, 172 is mostly containers, and anything else mostly a VPN.
fn likeliest_first(mut adapters: Vec<(&str, Ipv4Addr)>) -> impl Iterator<Item = Ipv4Addr> {
    const VIRTUAL: [&str; 14] = [
        "br-",
        "bridge",
        "docker",
        "lxc",
        "lxd",
        "tailscale",
        "tun",
        "utun",
        "vbox",
        "veth",
        "vir",
        "vmnet",
        "vmware",
        "wg",
    ];
    adapters.sort_by_key(|(name, address)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        // This is VirtualBox's own network, whose adapter Windows names like any other.
        let is_host_only = matches!(address.octets(), [192, 168, 56, _]);
        (is_virtual || is_host_only, [192, 10, 172].iter().take_while(|&&first| first != address.octets()[0]).count())
    });
    adapters.into_iter().map(|(_, address)| address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_real_network_is_offered_before_virtual_ones() {
        let expected = [
            ("wlan0", [192, 168, 1, 5]),
            ("Ethernet", [10, 0, 0, 7]),
            ("vEthernet (WSL)", [192, 168, 80, 1]),
            ("docker0", [172, 17, 0, 1]),
            ("tailscale0", [100, 64, 0, 2]),
        ];
        let expected = expected.map(|(name, address)| (name, Ipv4Addr::from(address)));
        let sorted = likeliest_first(expected.into_iter().rev().collect());
        assert_eq!(Vec::from_iter(sorted), expected.map(|(_, address)| address));
    }
}
