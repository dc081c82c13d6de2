mod corners;
mod every_module;
mod users;
