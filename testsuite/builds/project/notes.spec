%global debug_package %{nil}

Name:    notes
Version: 1
Release: 1
Summary: A program and its library
License: BSD-2-Clause

%description
The sample project.

%build
make -f plain.mk clean
make -f plain.mk notes

%install
install -D -t %{buildroot}/usr/lib/notes notes libnote.so

%check
./notes

%files
/usr/lib/notes
