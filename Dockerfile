# For judging other people's programs: see docs/teachers.md.
FROM python:3.13-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends g++ default-jdk-headless nodejs \
    && rm -rf /var/lib/apt/lists/*
COPY pyproject.toml README.md LICENSE /babyshark/
COPY src /babyshark/src
RUN python -m venv /opt/babyshark && /opt/babyshark/bin/pip install --no-cache-dir /babyshark && rm -r /babyshark
WORKDIR /work
ENTRYPOINT ["/opt/babyshark/bin/babyshark"]
