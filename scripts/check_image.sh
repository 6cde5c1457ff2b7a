#!/usr/bin/env bash
# Build the Dockerfile and try the image, with no Docker engine and no image registry.
# Needs Debian 12, root, and `apt-get update && apt-get install buildah debootstrap make python3-venv`.
# Debian with its own Python stands in for the Dockerfile's base. Delete build/image to make that again.
# The checks run in .venv, or in VENV if that names another environment with the test extra.
set -euo pipefail
cd "$(dirname "$0")/.."

fail() { echo "$1" >&2; exit 1; }
[ "$(id -u)" = 0 ] || fail "Run this as root: debootstrap and chroot need it."
for tool in buildah debootstrap make; do
    command -v "$tool" >/dev/null || fail "$tool is missing. Run: apt-get update && apt-get install $tool"
done
[ -n "${VENV:-}" ] || make --silent .venv/has-test
python=${VENV:-.venv}/bin/python

base=$PWD/build/image/base.tar
work=$(mktemp -d)
chmod 755 "$work"  # for the image's user

# A store of its own, so that the stand-in never passes for the real base in another build.
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker CONTAINERS_STORAGE_CONF=$work/storage.conf
cat > "$CONTAINERS_STORAGE_CONF" <<END
[storage]
driver = "overlay"
graphroot = "$work/store"
runroot = "$work/run"
END
trap 'buildah rm --all >/dev/null; rm -rf --one-file-system "$work"' EXIT

make_base() {
    local mirror
    # shellcheck disable=SC2016  # the field is apt's
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | sed -n 1p)
    [ -n "$mirror" ] || fail "apt knows no mirror of Debian 12. Run: apt-get update"
    debootstrap --variant=minbase --include=ca-certificates,netbase,python-is-python3,python3-venv \
        bookworm "$work/base" "$mirror"
    rm -r "$work"/base/var/cache/apt/archives/*.deb "$work"/base/var/lib/apt/lists/*
    tar --create --file "$work/base.tar" --directory "$work/base" --exclude './dev/*' .
    mkdir -p "$(dirname "$base")"
    mv "$work/base.tar" "$base"
}

tag_base() {
    local container
    container=$(buildah from scratch)
    buildah add --quiet "$container" "$base" /
    buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
    buildah commit --quiet --rm "$container" "$(awk '$1 == "FROM" { print $2; exit }' Dockerfile)"
}

# pip gets this computer's index, proxy and certificates as mounts, which leave nothing in the image.
build() {
    mkdir "$work/pip"
    "$python" -m scripts.image.pip_settings "$work/pip" /etc/xdg/pip
    buildah build --pull-never --volume "$work/pip:/etc/xdg/pip:ro" --tag canasta .
}

[ -f "$base" ] || make_base
tag_base >/dev/null
build
"$python" -m scripts.image.checks canasta "$work"
echo "The image, of $(buildah images --format '{{.Size}}' canasta), passed every check in $SECONDS s."
