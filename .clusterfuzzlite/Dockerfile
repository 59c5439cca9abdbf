# The default base has libraries from before C++20. project.yaml must name the same version.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends libfmt-dev nlohmann-json3-dev ninja-build
COPY . $SRC/flipcheck
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/flipcheck
