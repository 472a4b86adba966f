//! The addresses at which pupils can reach this server.

use std::net::{IpAddr, SocketAddr};

use url::Url;

/// How the names of containers', virtual machines' and tunnels' networks begin.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
    "zt",
];

pub struct Reach {
    pub bound: SocketAddr,
    pub public: Option<Url>,
}

impl Reach {
    /// The likeliest first. None is this computer's name for itself.
    pub fn addresses(&self) -> Vec<String> {
        if let Some(url) = &self.public {
            return vec![url.to_string()];
        }
        let interfaces = if self.bound.ip().is_unspecified() {
            let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
            let up = all.filter(|found| found.is_oper_up() && found.ip().is_ipv4());
            up.map(|found| (found.ip(), found.name)).collect()
        } else {
            vec![(self.bound.ip(), String::new())]
        };
        let link = |ip| format!("http://{}/", SocketAddr::new(ip, self.bound.port()));
        likeliest_first(interfaces).map(link).collect()
    }
}

fn likeliest_first(mut interfaces: Vec<(IpAddr, String)>) -> impl Iterator<Item = IpAddr> {
    interfaces.sort_by_key(|(ip, name)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        let unconfigured = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (unconfigured, is_virtual, !matches!(ip, IpAddr::V4(ip) if ip.is_private()))
    });
    interfaces.into_iter().map(|(ip, _)| ip).filter(|ip| !ip.is_loopback())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_wifi_comes_before_containers_and_tunnels_and_loopback_never_comes() {
        let found = [
            ("127.0.0.1", "lo"),
            ("169.254.3.4", "en5"),
            ("172.17.0.1", "docker0"),
            ("172.20.0.1", "vEthernet (WSL)"),
            ("100.64.0.7", "utun3"),
            ("192.168.1.20", "Wi-Fi"),
        ];
        let found = found.map(|(ip, name)| (ip.parse().unwrap(), name.to_owned()));
        let order: Vec<_> = super::likeliest_first(found.into()).map(|ip| ip.to_string()).collect();
        assert_eq!(
            order,
            ["192.168.1.20", "172.17.0.1", "172.20.0.1", "100.64.0.7", "169.254.3.4"]
        );
    }
}
