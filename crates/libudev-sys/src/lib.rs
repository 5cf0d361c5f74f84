//! Stands in for the `libudev-sys` crate, which cannot be built without libudev's `-dev` package.
//!
//! It declares the functions that gilrs calls and forwards them to `libudev.so.1`, loaded on first
//! use. Without that library `udev_new` gives null, which gilrs reports as an ordinary error.

#![allow(non_camel_case_types, clippy::missing_safety_doc)]

use std::ffi::{c_char, c_int};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;

static LIBUDEV: LazyLock<Option<Library>> =
    // SAFETY: libudev is a system library whose initialisers have no preconditions.
    LazyLock::new(|| unsafe { Library::new("libudev.so.1") }.ok());

macro_rules! opaque {
    ($($name:ident),*) => {$(
        #[repr(C)]
        pub struct $name([u8; 0]);
    )*};
}

/// Each function gives the value after `else` when the library or the symbol is missing.
macro_rules! forward {
    ($($name:ident($($arg:ident: $type:ty),*) -> $result:ty, else $missing:expr;)*) => {$(
        pub unsafe fn $name($($arg: $type),*) -> $result {
            type Function = unsafe extern "C" fn($($type),*) -> $result;
            // SAFETY: the signature is the one in libudev.h, the library is never unloaded, and
            // the caller keeps libudev's own rules for the arguments.
            unsafe {
                match LIBUDEV.as_ref().map(|library| library.get::<Function>(stringify!($name))) {
                    Some(Ok(function)) => function($($arg),*),
                    _ => $missing,
                }
            }
        }
    )*};
}

opaque!(udev, udev_device, udev_enumerate, udev_list_entry, udev_monitor);

type Text = *const c_char;

forward! {
    udev_new() -> *mut udev, else null_mut();
    udev_ref(context: *mut udev) -> *mut udev, else null_mut();
    udev_unref(context: *mut udev) -> *mut udev, else null_mut();

    udev_device_new_from_syspath(context: *mut udev, path: Text) -> *mut udev_device, else null_mut();
    udev_device_ref(device: *mut udev_device) -> *mut udev_device, else null_mut();
    udev_device_unref(device: *mut udev_device) -> *mut udev_device, else null_mut();
    udev_device_get_action(device: *mut udev_device) -> Text, else null();
    udev_device_get_devnode(device: *mut udev_device) -> Text, else null();
    udev_device_get_syspath(device: *mut udev_device) -> Text, else null();
    udev_device_get_property_value(device: *mut udev_device, key: Text) -> Text, else null();
    udev_device_get_properties_list_entry(device: *mut udev_device) -> *mut udev_list_entry, else null_mut();

    udev_enumerate_new(context: *mut udev) -> *mut udev_enumerate, else null_mut();
    udev_enumerate_unref(scan: *mut udev_enumerate) -> *mut udev_enumerate, else null_mut();
    udev_enumerate_add_match_property(scan: *mut udev_enumerate, key: Text, value: Text) -> c_int, else -1;
    udev_enumerate_add_match_subsystem(scan: *mut udev_enumerate, subsystem: Text) -> c_int, else -1;
    udev_enumerate_scan_devices(scan: *mut udev_enumerate) -> c_int, else -1;
    udev_enumerate_get_list_entry(scan: *mut udev_enumerate) -> *mut udev_list_entry, else null_mut();

    udev_list_entry_get_name(entry: *mut udev_list_entry) -> Text, else null();
    udev_list_entry_get_value(entry: *mut udev_list_entry) -> Text, else null();
    udev_list_entry_get_next(entry: *mut udev_list_entry) -> *mut udev_list_entry, else null_mut();

    udev_monitor_new_from_netlink(context: *mut udev, name: Text) -> *mut udev_monitor, else null_mut();
    udev_monitor_unref(monitor: *mut udev_monitor) -> *mut udev_monitor, else null_mut();
    udev_monitor_enable_receiving(monitor: *mut udev_monitor) -> c_int, else -1;
    udev_monitor_filter_add_match_subsystem_devtype(monitor: *mut udev_monitor, subsystem: Text, devtype: Text) -> c_int, else -1;
    udev_monitor_get_fd(monitor: *mut udev_monitor) -> c_int, else -1;
    udev_monitor_receive_device(monitor: *mut udev_monitor) -> *mut udev_device, else null_mut();
}
