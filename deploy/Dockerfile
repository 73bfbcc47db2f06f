# From the top of the repository:
#   docker build -f deploy/Dockerfile -t tcx .
#   docker run -d --init --restart unless-stopped -v tcx:/data --env-file tcx.env tcx
FROM python:3.12-slim AS build
WORKDIR /src
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY domain_sets domain_sets
COPY schemas schemas
COPY tcx tcx
RUN python -m venv /opt/tcx && /opt/tcx/bin/pip install --no-cache-dir -c requirements.lock ".[notify]"

FROM python:3.12-slim
COPY --from=build /opt/tcx /opt/tcx
RUN useradd --uid 10001 --create-home tcx && install -d -o tcx -g tcx /data
ENV PATH=/opt/tcx/bin:$PATH TCX_CACHE_DIR=/data/cache
USER 10001
# Holds the store with its vectors, the sentence model, and tcx.yaml if you have one.
VOLUME /data
WORKDIR /data
HEALTHCHECK --interval=10m --timeout=1m --start-period=26h CMD ["tcx", "status", "--check"]
ENTRYPOINT ["tcx"]
CMD ["daemon"]
