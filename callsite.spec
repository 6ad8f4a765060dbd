# rpmbuild -tb callsite-VERSION.tar.gz
%bcond_without check
%global gcc_major %(gcc -dumpversion | cut -d. -f1)

# The private folder holds no public library. Its stub has the runtime's soname.
%global __provides_exclude_from ^%{_libdir}/callsite/

Name:           callsite
Version:        0.1.0
Release:        1%{?dist}
Summary:        Profile-guided heap placement for GCC
License:        BSD-2-Clause AND ISC
Source0:        callsite-%{version}.tar.gz

BuildRequires:  gcc-c++ gcc-plugin-devel make
BuildRequires:  pkgconfig(jansson) pkgconfig(libdw) pkgconfig(libelf) pkgconfig(libxxhash)
BuildRequires:  pkgconfig(zlib)
%if %{with check}
BuildRequires:  pkgconfig(cunit) python3
%endif
Requires:       callsite-gcc%{?_isa} = %{version}-%{release}
Requires:       libcallsite-devel%{?_isa} = %{version}-%{release}

%description
callsite places each heap object by the call that allocated it, so that an
unchanged C or C++ program runs faster and keeps its idle data apart.

This package holds the command that applies callsite to a build, and that
merges, shows and compares profiles, and the macros for rpmbuild.

%package gcc
Summary:        The callsite plugin for GCC %{gcc_major}
Requires:       (gcc >= %{gcc_major} with gcc < %[%{gcc_major} + 1])

%description gcc
The compiler plugin, which rewrites allocation calls, instruments code for
training, and applies a profile.

%package -n libcallsite
Summary:        The callsite runtime

%description -n libcallsite
The allocator, and the recorder for training runs.

%package -n libcallsite-devel
Summary:        Development files for the callsite runtime
Requires:       libcallsite%{?_isa} = %{version}-%{release}

%description -n libcallsite-devel
The header, the files for linking with the runtime, and the modules for
pkg-config and CMake.

%prep
%autosetup

%build
%configure
%make_build

%install
%make_install
# -fplugin=callsite looks in GCC's plugin folder, and -fplugin=callsite.so goes to dlopen.
plugins=$(realpath "$(gcc -print-file-name=plugin)")
mkdir -p "%{buildroot}$plugins"
for folder in "$plugins" %{_libdir}; do
    ln -sr %{buildroot}%{_libdir}/callsite/gcc-%{gcc_major}/callsite.so "%{buildroot}$folder"
    echo "$folder/callsite.so"
done >plugin-links

%check
%if %{with check}
%make_build check
%endif

%files
%doc README.md docs
%{_bindir}/callsite
%{_prefix}/lib/rpm/macros.d/macros.callsite
%{_datadir}/bash-completion/
%{_datadir}/zsh/
%{_mandir}/man1/*

%files gcc -f plugin-links
%license LICENSE
%dir %{_libdir}/callsite
%{_libdir}/callsite/gcc-%{gcc_major}/

%files -n libcallsite
%license LICENSE
%{_libdir}/libcallsite.so.1
%dir %{_libdir}/callsite
%{_libdir}/callsite/*.so*

%files -n libcallsite-devel
%{_includedir}/callsite.h
%{_libdir}/libcallsite.so
%{_libdir}/callsite/link/
%{_libdir}/cmake/callsite/
%{_libdir}/pkgconfig/callsite.pc
%{_mandir}/man3/*
