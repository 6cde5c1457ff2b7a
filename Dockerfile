FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY cogs cogs
RUN python -m venv /opt/canasta && /opt/canasta/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/canasta /opt/canasta
RUN useradd --uid 10001 --no-create-home canasta && install -d -o canasta -g canasta -m 700 /data
ENV PATH=/opt/canasta/bin:$PATH CANASTA_DATA=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=3 CMD ["canasta", "health"]
ENTRYPOINT ["canasta"]
CMD ["serve"]
