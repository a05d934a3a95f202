mod network;
mod options;
mod peers;
mod sync;
