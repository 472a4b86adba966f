use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr},
    path::PathBuf,
};

use directories::ProjectDirs;
use nimlab_teach::{ClassPage, Words, phrase};
use url::Url;

use crate::{
    failure::{Failure, tell},
    hosting::{self, Opening},
    server::{self, Reach, Store},
};

const USUAL_PORT: u16 = 3451;

#[derive(clap::Args)]
pub struct Class {
    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "0.0.0.0")]
    bind: IpAddr,
    /// The port to listen on [default: 3451, or any free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// The database [default: classes.sqlite in your data folder]
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
    /// The address of a proxy that stands in front, such as https://nim.school.example/
    #[arg(long, value_name = "URL", value_parser = read_public_url)]
    public_url: Option<Url>,
    /// Delete each class that has not been used for this many days [default: never]
    #[arg(long, value_name = "DAYS", value_parser = clap::value_parser!(u32).range(1..))]
    keep_days: Option<u32>,
    /// Make a new start link, so that the old one creates no more classes
    #[arg(long)]
    new_link: bool,
    /// Print each class's name and the end of its teacher's link, and stop
    #[arg(long, conflicts_with = "backup")]
    list: bool,
    /// Copy the database to a new FILE, even while a server is using it, and stop
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
    #[command(flatten)]
    opening: Opening,
}

fn read_public_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    let mut url = url.ok_or("it must begin with https:// or http://")?;
    // The page asks for `api` beside itself.
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    url.set_query(None);
    url.set_fragment(None);
    Ok(url)
}

pub fn run(args: &Class, words: &Words) -> Result<(), Failure> {
    let usual =
        || Some(ProjectDirs::from("", "", "nimlab")?.data_local_dir().join("classes.sqlite"));
    let file = args.data.clone().or_else(usual).ok_or_else(|| phrase!("store-no-folder"))?;
    let failure = |error: server::StoreError| Failure::Other(error.phrase(&file));
    if let Some(copy) = &args.backup {
        return Store::back_up(&file, copy).map_err(failure);
    }
    if args.list {
        for class in Store::read(&file).map_err(failure)?.values().map(|class| class.listed()) {
            let (code, secret) = (class.code.to_string(), class.secret.to_string());
            let name = class.name.replace(char::is_control, " ");
            writeln!(io::stdout(), "#/{}\t{name}", ClassPage::Desk { code, secret })?;
        }
        return Ok(());
    }

    let (store, classes) = Store::open(&file).map_err(failure)?;
    let key = store.start_key(args.new_link).map_err(failure)?;
    let listener = hosting::listen(args.bind, args.port, USUAL_PORT)?;
    let reach = Reach { bound: listener.local_addr()?, public: args.public_url.clone() };
    let mut own = reach.bound;
    if own.ip().is_unspecified() {
        own.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let base = args.public_url.as_ref().map_or(format!("http://{own}/"), Url::to_string);

    let network = match reach.addresses().first() {
        Some(address) => phrase!("server-listening", address = address),
        None if args.bind.is_loopback() => phrase!("server-loopback"),
        None => phrase!("server-no-network"),
    };
    let kept = phrase!("server-file", file = file.display().to_string());
    [network, kept, phrase!("server-link")].iter().for_each(|line| tell(&words.say(line)));
    let link = format!("{base}#/{}", ClassPage::Lobby { key: key.to_string() });
    let settings = server::Settings { key, reach, keep_days: args.keep_days };
    server::run(listener, store, classes, settings, || args.opening.announce(link, words))
}
