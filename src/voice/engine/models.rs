//! The files of the two models: where they are kept, and how they are downloaded.

use std::{
    env, fs,
    io::{self, Read, Write},
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};
use ureq::tls::{RootCerts, TlsConfig};

use crate::store::Store;

pub type Cause = Box<dyn std::error::Error + Send + Sync>;

const HUB: &str = "https://huggingface.co";

/// A file at the hub, in one revision of its repository.
struct HubFile {
    folder: &'static str,
    name: &'static str,
    bytes: u64,
    sha256: &'static str,
}

const WHISPER: &str = "openai/whisper-tiny.en/resolve/87c7102498dcde7456f24cfd30239ca606ed9063";
const PIPER: &str = "rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium";
const VOICE: &str = "en_US-ljspeech-medium.onnx";
const FILES: [HubFile; 4] = [
    HubFile {
        folder: WHISPER,
        name: ModelFolder::WHISPER_TOKENS,
        bytes: 2_405_679,
        sha256: "5eb60cec1e77aeeb6869a2bb5a8e01a84c3fe5d072d75369343021fe6f5310d0",
    },
    HubFile {
        folder: WHISPER,
        name: ModelFolder::WHISPER_WEIGHTS,
        bytes: 151_060_136,
        sha256: "db59695928ded6043adaef491a53ef4e12da9611184d77c53baa691a60b958ad",
    },
    HubFile {
        folder: PIPER,
        name: "en_US-ljspeech-medium.onnx.json",
        bytes: 4_972,
        sha256: "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    },
    HubFile {
        folder: PIPER,
        name: VOICE,
        bytes: 63_531_379,
        sha256: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    },
];

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("the speech models are not downloaded yet; get them under Settings, or with: zeitnot voice download")]
    NotDownloaded,
    #[error("{} was damaged, and is removed; get it again under Settings, or with: zeitnot voice download", .0.display())]
    Damaged(PathBuf),
    #[error("{} cannot be used: {}", .0.display(), .1)]
    Unusable(PathBuf, Cause),
    #[error("{0} was not downloaded: {1}")]
    Download(&'static str, Cause),
}

#[derive(Debug, Clone)]
pub struct ModelFolder {
    path: PathBuf,
    /// A folder that the player has named may hold other sizes and voices, and nothing is ever written to it.
    is_named: bool,
}

impl ModelFolder {
    pub const WHISPER_WEIGHTS: &str = "model.safetensors";
    pub const WHISPER_TOKENS: &str = "tokenizer.json";

    /// Chooses the `named` folder, the one in `ZEITNOT_MODELS`, or Zeitnot's own.
    pub fn new(named: Option<&Path>) -> Self {
        let named = named.map(Path::to_owned).or_else(|| env::var_os("ZEITNOT_MODELS").map(PathBuf::from));
        match named.filter(|path| !path.as_os_str().is_empty()) {
            Some(path) => Self { path, is_named: true },
            None => Self { path: Store::of_user().folder("speech").unwrap_or_default(), is_named: false },
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn missing(&self) -> impl Iterator<Item = &'static HubFile> {
        FILES.iter().filter(|file| !self.is_named && !self.path.join(file.name).exists())
    }

    pub fn bytes_to_download(&self) -> u64 {
        self.missing().map(|file| file.bytes).sum()
    }

    /// Says what would be downloaded, from where and how large it is, for the player to agree to.
    pub fn offer(&self) -> String {
        let megabytes = (self.bytes_to_download() / 1_000_000).max(1);
        format!(
            "Talking aloud needs a recogniser and a voice: {megabytes} MB, downloaded once from huggingface.co. Nothing that you say leaves this computer."
        )
    }

    /// Returns the name of the voice's file, which in a named folder is the first that ends in `.onnx`.
    pub(super) fn voice(&self) -> String {
        let names = fs::read_dir(&self.path)
            .into_iter()
            .flatten()
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        names.filter(|name| self.is_named && name.ends_with(".onnx")).min().unwrap_or_else(|| VOICE.to_owned())
    }

    pub(super) fn load<T>(&self, name: &str, parse: impl FnOnce(Vec<u8>) -> Result<T, Cause>) -> Result<T, ModelError> {
        let path = self.path.join(name);
        let bytes = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound && !self.is_named => {
                return Err(ModelError::NotDownloaded);
            }
            result => result.map_err(|error| ModelError::Unusable(path.clone(), error.into()))?,
        };
        if !self.is_named
            && FILES.iter().any(|file| file.name == name && file.sha256 != HEXLOWER.encode(&Sha256::digest(&bytes)))
        {
            fs::remove_file(&path).map_err(|error| ModelError::Unusable(path.clone(), error.into()))?;
            return Err(ModelError::Damaged(path));
        }
        parse(bytes).map_err(|cause| ModelError::Unusable(path, cause))
    }

    /// Downloads the files that are missing. `on_bytes` is told of each piece, and can stop the download.
    pub fn download(&self, mut on_bytes: impl FnMut(u64) -> ControlFlow<()>) -> Result<(), ModelError> {
        #[expect(
            deprecated,
            reason = "the newer provider takes minutes to build, for public files whose hashes are known"
        )]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let tls =
            TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(crypto);
        let patience = Some(Duration::from_secs(60));
        let config = ureq::Agent::config_builder().timeout_connect(patience).timeout_recv_response(patience);
        let agent = config.tls_config(tls.build()).build().new_agent();
        let hub = env::var("HF_ENDPOINT").unwrap_or_else(|_| HUB.to_owned());
        self.missing().try_for_each(|file| {
            let mut download = || {
                let response =
                    agent.get(format!("{}/{}/{}", hub.trim_end_matches('/'), file.folder, file.name)).call()?;
                self.store(file, response.into_body().into_reader(), &mut on_bytes)
            };
            download().map_err(|cause| ModelError::Download(file.name, cause))
        })
    }

    /// The file gets its name only once it is whole and right.
    fn store(
        &self,
        file: &HubFile,
        body: impl Read,
        mut on_bytes: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), Cause> {
        fs::create_dir_all(&self.path)?;
        let mut target = AtomicWriteFile::open(self.path.join(file.name))?;
        let (mut body, mut hash, mut buffer) = (body.take(file.bytes), Sha256::new(), vec![0; 1 << 16]);
        while let length @ 1.. = body.read(&mut buffer)? {
            hash.update(&buffer[..length]);
            target.write_all(&buffer[..length])?;
            on_bytes(length as u64).continue_value().ok_or("the download was stopped")?;
        }
        if HEXLOWER.encode(&hash.finalize()) != file.sha256 {
            return Err("what arrived was incomplete or damaged, and is not kept".into());
        }
        Ok(target.commit()?)
    }
}
