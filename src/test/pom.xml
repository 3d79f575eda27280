<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>gridwalk</groupId>
    <artifactId>gridwalk-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>gridwalk-tests</artifactId>
  <name>Gridwalk's tests</name>
  <description>The tests of both jars, the lessons and the launcher.</description>

  <properties>
    <skipTests>false</skipTests>
    <skipUnitTests>${skipTests}</skipUnitTests>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- These tests need the launcher's environment; the "jupyter" profile brings them in. -->
    <excluded.tests>gridwalk/system/**</excluded.tests>
    <skipLargeTests>false</skipLargeTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gridwalk</groupId>
      <artifactId>gridwalk</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>gridwalk</groupId>
      <artifactId>gridwalk-teacher</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.spencerpark</groupId>
      <artifactId>jupyter-jvm-basekernel</artifactId>
      <version>2.3.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.spotbugs</groupId>
      <artifactId>spotbugs-annotations</artifactId>
      <version>4.10.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>${output}/test</directory>
    <testSourceDirectory>java</testSourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <testExcludes>
            <testExclude>${excluded.tests}</testExclude>
          </testExcludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <workingDirectory>${root}</workingDirectory>
          <reportsDirectory>${root}/target/surefire-reports</reportsDirectory>
          <skipTests>${skipUnitTests}</skipTests>
          <!-- Processes and not threads, since some tests set the locale or the progress listener. -->
          <forkCount>2</forkCount>
          <!-- Most tests end before the optimising JIT compiler has repaid its cost. -->
          <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djdk.attach.allowAttachSelf=true</argLine>
        </configuration>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <excludedGroups>evaluator, large</excludedGroups>
            </configuration>
          </execution>
          <!-- An evaluator attaches an agent to its JVM for good, and other tests must see a JVM without one. -->
          <execution>
            <id>evaluator</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>evaluator</groups>
              <includes>
                <include>gridwalk/cell/*Test.java</include>
              </includes>
            </configuration>
          </execution>
          <!-- These work at a stated limit, to a published count, or on thousands of cases. -->
          <execution>
            <id>large</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <groups>large</groups>
              <skip>${skipLargeTests}</skip>
              <!-- Answers need a kernel's stack. They are thousands of short-lived classes, so only the hottest code is optimised. -->
              <argLine>
                -XX:+UseSerialGC -Xss32m -Xmn256m
                -XX:Tier4InvocationThreshold=200000 -XX:Tier4MinInvocationThreshold=200000
                -XX:Tier4CompileThreshold=400000 -XX:Tier4BackEdgeThreshold=1000000
                -XX:CompileCommand=quiet -XX:CompileCommand=MaxNodeLimit,com.sun.tools.*::*,1
              </argLine>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Adds the tests that use the launcher, the real kernel and JupyterLab. -->
    <profile>
      <id>jupyter</id>
      <properties>
        <excluded.tests>none</excluded.tests>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>${playwright.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.github.siom79.japicmp</groupId>
          <artifactId>japicmp</artifactId>
          <version>0.27.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <workingDirectory>${root}</workingDirectory>
              <reportsDirectory>${root}/target/failsafe-reports</reportsDirectory>
              <!-- Mutants run in this JVM, so it has the options of their trial's own, and what they print goes to a file. -->
              <argLine>
                -XX:+UseSerialGC -Xmn256m -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=200m -XX:Tier3BackEdgeThreshold=5000
                -XX:CompileCommand=quiet -XX:CompileCommand=inline,gridwalk.runtime.Meter::step
              </argLine>
              <redirectTestOutputToFile>true</redirectTestOutputToFile>
              <!-- Three classes at once keep two cores busy. More would eat into the clock behind a check. -->
              <properties>
                <configurationParameters>
                  junit.jupiter.execution.parallel.enabled = true
                  junit.jupiter.execution.parallel.mode.classes.default = concurrent
                  junit.jupiter.execution.parallel.config.strategy = fixed
                  junit.jupiter.execution.parallel.config.fixed.parallelism = 3
                  junit.jupiter.execution.parallel.config.fixed.max-pool-size = 3
                  junit.jupiter.testclass.order.default = gridwalk.system.LongestFirst
                </configurationParameters>
              </properties>
              <environmentVariables>
                <PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>1</PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD>
              </environmentVariables>
              <systemPropertyVariables>
                <gridwalk.version>${project.version}</gridwalk.version>
              </systemPropertyVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- With "jupyter", it leaves out the large unit tests, and all integration tests but those tagged "quick". -->
    <profile>
      <id>quick</id>
      <properties>
        <skipLargeTests>true</skipLargeTests>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <configuration>
              <groups>quick</groups>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
